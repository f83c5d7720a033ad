#include "tests/core/duel/ring.h"
#include "tests/support/edited.h"
#include "tests/support/suite.h"

namespace ratking::test {

/// Each shipped ability, with figures worked out on paper, and what the loader refuses.
class AbilitiesTest : public QObject {
    Q_OBJECT

    const Five m_offense{"jab", "haymaker", "hot_coal", "live_wire", "light_fingers"};

private slots:
    void thereAreTwelveInFourKindsAndAnyCanBeAimedAtAnyone()
    {
        QVERIFY(duelRules().abilities.size() >= 12);
        for (const duel::Kind kind : allOf<duel::Kind>())
            QVERIFY(duelRules().abilitiesOf(kind).size() >= 3);
        for (const battle::Move& move : duelRules().book.moves) {
            for (const int target : {0, 1, 5}) {
                Ring ring({move.id, "jab", "jab", "jab", "jab"}, m_offense);
                ring.cast(0, target);
                QCOMPARE(ring.last<battle::event::MoveUsed>().target, Ring::slot(target));
            }
        }
    }

    void offensePrimesAndDetonates()
    {
        Ring ring(m_offense, m_offense);
        ring.cast(0, 5);
        ring.cast(1, 5);
        QCOMPARE(ring.lost(5), 40 + 160);
        ring.cast(2, 9);
        ring.cast(3, 9);
        QCOMPARE(ring.lost(9), 30 + 130); // One pulse, and the detonation.
        QCOMPARE(ring.lost(5) + ring.lost(6), 200 + 2 * 25);
    }

    void aPrimeLastsEightSeconds()
    {
        Ring ring(m_offense, m_offense);
        ring.cast(0, 5);
        ring.wait(79);
        QVERIFY(ring[5].prime);
        ring.wait(1);
        QVERIFY(!ring[5].prime);
    }

    void shieldsHold()
    {
        Ring ring(m_offense, {"sandbags", "dustbin_lid", "hedgehog", "greatcoat", "jab"});
        const auto blowTo = [&ring](int who) {
            const int before = ring.lost(who);
            ring.cast(1, who);
            return ring.lost(who) - before;
        };
        ring.cast(5, 5);
        QCOMPARE(blowTo(5), 40);
        ring.cast(6, 6);
        QCOMPARE(blowTo(6), 10);
        QCOMPARE(blowTo(6), 100);
        ring.cast(7, 7);
        QCOMPARE(blowTo(7), 100);
        QCOMPARE(ring.lost(1), 70);
        ring.cast(8, 8);
        ring.cast(2, 8);
        QCOMPARE(blowTo(8), 75);
        QCOMPARE(ring.lost(8), 75);
    }

    void supportHeals()
    {
        Ring ring({"stitches", "cocoa", "saved_by_the_bell", "cold_sponge", "jab"}, m_offense);
        const auto healed = [&ring] { return ring.last<battle::event::Healed>().amount; };
        ring.cast(1, 0);
        ring.wait(20);
        QCOMPARE(healed(), 30);
        ring.cast(0, 0);
        QCOMPARE(healed(), 140);

        ring.cast(7, 1);
        ring.cast(3, 1);
        QCOMPARE(ring.bars(1), "");
        QCOMPARE(healed(), 120);

        while (ring[2].hp >= 300)
            ring.cast(6, 2);
        const int hp = ring[2].hp;
        ring.cast(2, 2);
        QCOMPARE(ring.board().handicap.healing, 96);
        QCOMPARE(ring[2].hp - hp, 192 + 240);
    }

    void aHeckleBreaksACastAndSpendsIt()
    {
        Ring ring({"heckle", "jab", "jab", "jab", "jab"}, m_offense);
        ring.begin(6, 0);
        ring.wait(20);
        ring.begin(0, 6);
        QVERIFY(!ring.castOf(battle::Side::Enemies));
        QCOMPARE(ring.cooldownOf(Ring::slot(6)), 30);
        ring.wait(39);
        QCOMPARE(ring.whyNot(Ring::slot(6)), duel::Obstacle::Stopped);
        QCOMPARE(ring.lost(0), 0);
        ring.cast(0, 6);
        QCOMPARE(ring.bars(6), "");
    }

    void controlSilencesStripsAndSours()
    {
        Ring ring({"read_the_minutes", "light_fingers", "rub_it_in", "jab", "jab"},
                  {"sandbags", "stitches", "jab", "jab", "jab"});
        ring.cast(5, 5);
        ring.cast(1, 5);
        QCOMPARE(ring.bars(5), "");
        QCOMPARE(ring.lost(5), 115);
        ring.cast(2, 5);
        ring.cast(6, 5);
        QCOMPARE(ring.last<battle::event::Healed>().amount, 64);
        ring.cast(0, 7);
        QCOMPARE(ring.whyNot(Ring::slot(7)), duel::Obstacle::Stopped);
        ring.cast(3, 7);
        QVERIFY(!ring.whyNot(Ring::slot(7)));
    }

    void faultsAreReported_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("report");
        const auto row = [](const char* file, const char* from, const char* to, const char* said) {
            QTest::newRow(said) << file << from << to << said;
        };
        row("abilities/offense", "cast = 2.5", "cast = 2.55", "tenths of a second");
        row("abilities/offense", "[jab]", "[swipe]", "'swipe' is taken");
        row("abilities/control", "\"interrupt\"", "\"flee\"", "no meaning in a duel");
        row("abilities/control", "\"asleep\"", "\"poisoned\"", "'poisoned' is not in");
        row("marks/marks", "seconds = 12", "seconds = 26", "from 0.10 to 25");
        row("rules", "\"stitches\"", "\"stiches\"", "'stitches'");
        row("rules", "pell = {", "# pell = {", "needs 5 of these");
        row("rivals/lesson", "\"jab\", \"live_wire\", \"haymaker\", \"stitches\", \"heckle\"",
            "\"cocoa\", \"cocoa\", \"cocoa\", \"cocoa\", \"cocoa\"", "would lose at once");
    }

    void faultsAreReported()
    {
        QFETCH(const QString, file);
        QFETCH(const QString, from);
        QFETCH(const QString, to);
        QFETCH(const QString, report);
        const std::string path = "duels/" + file.toStdString() + ".toml";
        const std::string said =
            Edited().replace(path, from.toStdString(), to.toStdString()).problems();
        QVERIFY2(said.find(path + ':') != std::string::npos, said.c_str());
        QVERIFY2(said.find(report.toStdString()) != std::string::npos, said.c_str());
    }
};

RATKING_TEST(AbilitiesTest)

} // namespace ratking::test

#include "abilities_test.moc"
