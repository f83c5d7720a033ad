#include "tests/core/duel/ring.h"
#include "tests/support/edited.h"
#include "tests/support/suite.h"

namespace ratking::test {

using battle::Ending;
using battle::Side;
using duel::Obstacle;
using duel::Verdict;

/// Casting, cooldowns, effects and the ways in which a duel ends.
class ClockTest : public QObject {
    Q_OBJECT

    const Five m_mixed{"haymaker", "jab", "stitches", "heckle", "hot_coal"};

private slots:
    void aCastLandsOnceWhenItsTimeIsUp()
    {
        Ring ring(m_mixed, m_mixed);
        QVERIFY(ring.begin(0, 5));
        ring.wait(24);
        QCOMPARE(ring.lost(5), 0);
        QCOMPARE(ring.whyNot(Ring::slot(1)), Obstacle::Casting);
        ring.wait(1);
        QCOMPARE(ring.lost(5), 100);
        ring.wait(29);
        QCOMPARE(ring.whyNot(Ring::slot(0)), Obstacle::Cooldown);
        QVERIFY(!ring.begin(0, 5));
        ring.wait(100);
        QCOMPARE(ring.lost(5), 100);
        QVERIFY(ring.begin(0, 5));
    }

    void lettingGoCancelsAndRefundsTheGlobalCooldown()
    {
        Ring ring(m_mixed, m_mixed);
        ring.begin(0, 5);
        ring.wait(5);
        QCOMPARE(ring.globalCooldownOf(Side::Party), 10);
        QVERIFY(ring.letGo(Side::Party));
        QVERIFY(!ring.whyNot(Ring::slot(0)));
        ring.wait(50);
        QCOMPARE(ring.lost(5), 0);
    }

    void anInstantRefundsNothingAndHoldsUpOnlyItsOwnSide()
    {
        Ring ring(m_mixed, m_mixed);
        ring.begin(1, 5);
        QCOMPARE(ring.lost(5), 40);
        QVERIFY(!ring.letGo(Side::Party));
        QVERIFY(!ring.whyNot(Ring::slot(5)));
        ring.wait(14);
        QCOMPARE(ring.whyNot(Ring::slot(0)), Obstacle::GlobalCooldown);
        ring.wait(1);
        QVERIFY(ring.begin(0, 5));
    }

    void anAbilityIsLostWithItsMemberAndSoAreTheEffects()
    {
        Ring ring(m_mixed, m_mixed);
        for (int blow = 0; blow < 9; ++blow)
            ring.cast(0, 5);
        ring.cast(4, 5);
        QCOMPARE(ring.bars(5), "smouldering");
        ring.fell(0, 5);
        QCOMPARE(ring.bars(5), "");
        QCOMPARE(ring.whyNot(Ring::slot(5)), Obstacle::Fallen);
        ring.wait(50);
        QVERIFY(!ring.begin(1, 5));
    }

    void aMarkHasAsManyPulsesWheneverItIsGiven()
    {
        for (battle::Ticks delay = 0; delay < 20; ++delay) {
            Ring ring(m_mixed, m_mixed);
            ring.wait(delay);
            ring.cast(4, 5);
            ring.wait(119);
            QCOMPARE(ring.bars(5), "smouldering");
            ring.wait(1);
            QCOMPARE(ring.bars(5), "");
            QCOMPARE(ring.lost(5), 180);
        }
    }

    void harmfulBarsComeFromTheTopWithTheLongestOutermost()
    {
        Ring ring({"rub_it_in", "hot_coal", "sandbags", "dustbin_lid", "jab"}, m_mixed);
        for (const int caster : {0, 1, 2, 3})
            ring.cast(caster, 5);
        QCOMPARE(ring.bars(5), "smouldering smarting behind_sandbags lid_up");
    }

    void anEleventhEffectPushesOutTheOneNearestItsEnd()
    {
        std::string marks;
        std::string pile = "[pile]\nname='P'\nkind='control'\ncast=0\ncooldown=1\neffects=[";
        for (const char letter : std::string("abcdefghijk")) {
            marks += std::string("[") + letter
                     + "]\nname='M'\nseconds=" + (letter == 'c' ? "5\n" : "9\n");
            pile += std::string("{do='give',passive='") + letter + "'},";
        }
        const content::Content content = Edited()
                                             .write("duels/marks/many.toml", marks)
                                             .write("duels/abilities/pile.toml", pile + "]\n")
                                             .load();
        Ring ring({"pile", "jab", "jab", "jab", "jab"}, m_mixed, content.duels);
        ring.begin(0, 5);
        QCOMPARE(ring.bars(5), "a b d e f g h i j k");
    }

    void healingWeakensByOnePerCentEveryTenSeconds()
    {
        const auto healedAt = [this](battle::Ticks landing) {
            Ring ring(m_mixed, m_mixed);
            ring.wait(landing - 20);
            ring.cast(2, 0);
            return ring.last<battle::event::Healed>().amount;
        };
        QCOMPARE(healedAt(99), 160);
        QCOMPARE(healedAt(100), 158);
        QCOMPARE(healedAt(5000), 80);
        QCOMPARE(healedAt(11000), 0);
    }

    void atTwentyMinutesItIsADraw()
    {
        Ring ring(m_mixed, m_mixed);
        ring.wait(20 * 60 * battle::ticksPerSecond - 1);
        QVERIFY(!ring.verdict());
        ring.wait(1);
        QCOMPARE(ring.verdict(), Verdict::Drawn);
        QVERIFY(!ring.begin(1, 5));
    }

    void aSideWithNoWayToDoHarmLosesOnceItsLastBurnIsOut()
    {
        Ring ring(m_mixed, {"hot_coal", "stitches", "cocoa", "sandbags", "rub_it_in"});
        for (int blow = 0; blow < 9; ++blow)
            ring.cast(0, 5);
        ring.cast(5, 2);
        ring.cast(0, 5);
        QVERIFY(!ring[5].up());
        QVERIFY(!ring.verdict());
        ring.wait(120);
        QCOMPARE(ring.verdict(), Verdict::Won);
        QCOMPARE(ring.last<battle::event::Ended>().how, Ending::Disarmed);
    }

    void concedingLoses()
    {
        Ring ring(m_mixed, m_mixed);
        QVERIFY(ring.concede(Side::Party));
        QCOMPARE(ring.verdict(), Verdict::Lost);
        QVERIFY(!ring.concede(Side::Enemies));
    }

    void roundingFavoursNeitherSide()
    {
        const Five five{"rub_it_in", "heckle", "jab", "jab", "jab"};
        for (const int own : {0, 5}) {
            Ring ring(five, five);
            ring.cast(own, 7 - own);
            ring.cast(own + 1, 7 - own);
            QCOMPARE(ring.lost(7 - own), 33); // 25 x 1.3
        }
    }
};

RATKING_TEST(ClockTest)

} // namespace ratking::test

#include "clock_test.moc"
