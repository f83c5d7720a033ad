#include "core/lab/duels.h"
#include "tests/core/duel/ring.h"
#include "tests/support/suite.h"

namespace ratking::test {

using battle::Side;
using duel::Strength;
using Does = duel::Command::Kind;

/// The rival's mind, and a match against it.
class RivalTest : public QObject {
    Q_OBJECT

    const Five m_party{"haymaker", "jab", "stitches", "heckle", "cocoa"};
    const Five m_rivals{"haymaker", "stitches", "haymaker", "haymaker", "haymaker"};

    static duel::Order nextOrder(Ring& ring, const duel::Style& style = {}, Seed seed = 1)
    {
        duel::Mind mind(Side::Enemies, duelRules().skills[Strength::Champion], style, Dice(seed));
        for (;; ring.tick()) {
            if (const std::optional<duel::Order> order = mind.think(ring))
                return *order;
        }
    }

    static duel::Match matchAgainst(const std::string& rival)
    {
        return {duelRules(), duelRules().rivals.at(rival), duelRules().party, 1, 100};
    }

private slots:
    void itDefendsItsWeakestOnlyUnderHalf()
    {
        Ring ring(m_party, m_rivals);
        for (int blow = 0; blow < 5; ++blow)
            ring.cast(0, 8);
        QCOMPARE(ring[8].hp, 500);
        QCOMPARE(duel::sideOf(nextOrder(ring).target), Side::Party);
        ring.cast(1, 8);
        QCOMPARE(nextOrder(ring), (duel::Order{Ring::slot(6), Ring::slot(8)}));
    }

    void itsStyleSaysWhomItAttacksAndWithWhat()
    {
        Ring ring(m_party, {"jab", "light_fingers", "cocoa", "cocoa", "cocoa"});
        for (const int victim : {1, 1, 1, 4, 4, 2, 3})
            ring.cast(5, victim);
        ring.wait(100);
        const auto victimOf = [&ring](duel::Focus focus) {
            return static_cast<int>(nextOrder(ring, {focus}).target);
        };
        QCOMPARE(victimOf(duel::Focus::Weakest), 1);
        QCOMPARE(victimOf(duel::Focus::Strongest), 0);
        QCOMPARE(victimOf(duel::Focus::Healers), 4);
        ring.cast(5, 4);
        ring.cast(5, 4);
        ring.wait(100);
        QCOMPARE(victimOf(duel::Focus::Strikers), 1);
        for (Seed seed = 0; seed < 10; ++seed) {
            QCOMPARE(nextOrder(ring, {.likes = {{1000, 10, 10, 10}}}, seed).caster, Ring::slot(5));
            QCOMPARE(nextOrder(ring, {.likes = {{10, 10, 10, 1000}}}, seed).caster, Ring::slot(6));
        }
    }

    void aChampionKeepsItsInterruptForACast()
    {
        Ring ring(m_party, {"heckle", "jab", "cocoa", "cocoa", "cocoa"});
        QCOMPARE(nextOrder(ring).caster, Ring::slot(6));
        ring.begin(2, 0);
        ring.wait(6);
        QCOMPARE(nextOrder(ring), (duel::Order{Ring::slot(5), Ring::slot(2)}));
    }

    void itPausesBetweenCastsAndNeverCancels()
    {
        for (const Strength strength : allOf<Strength>()) {
            const duel::Skill& skill = duelRules().skills[strength];
            Ring ring(m_party, m_rivals);
            duel::Mind mind(Side::Enemies, skill, {}, Dice(1));
            for (int cast = 0; cast < 10; ++cast) {
                const battle::Ticks free = ring.now();
                for (letPlay(mind, ring); !ring.castOf(Side::Enemies); letPlay(mind, ring))
                    ring.tick();
                QVERIFY(ring.now() - free >= skill.shortestPause);
                QVERIFY(ring.now() - free <= skill.longestPause);
                for (; ring.castOf(Side::Enemies); ring.tick())
                    letPlay(mind, ring);
                QCOMPARE(ring.last<battle::event::Damaged>().amount, 100);
            }
            QCOMPARE(ring.lost(0) + ring.lost(1) + ring.lost(2) + ring.lost(3) + ring.lost(4),
                     1000);
        }
    }

    void aStrongerMindWinsMore()
    {
        const std::array rivals{&duelRules().rivals.at("groundsmen")};
        int before = -1;
        for (const Strength strength : allOf<Strength>()) {
            const int wins = lab::playDuels(duelRules(), rivals, strength, 12, 1).wins;
            QVERIFY(wins > std::exchange(before, wins));
        }
    }

    void aDuelTakesTwoToThreeMinutes()
    {
        const std::vector<const duel::Rival*> menu = duelRules().menuRivals();
        const lab::DuelTally tally =
            lab::playDuels(duelRules(), std::span(menu).subspan(1), std::nullopt, 30, 1);
        QVERIFY(tally.medianSeconds() >= 120 && tally.medianSeconds() <= 180);
        QCOMPARE(tally.draws, 0);
    }

    void fiveDifferentAbilitiesAreAssignedAndOneMustHarm()
    {
        duel::Match match = matchAgainst("housemaids");
        const auto five = [&match] { return abilityIdsOf(match.rules(), match.party()); };
        QVERIFY(!match.apply({Does::Press, 0}));
        QVERIFY(!match.apply({Does::Assign, 5, "jab"}));
        QVERIFY(!match.apply({Does::Assign, 0, "swipe"}));
        QVERIFY(match.apply({Does::Assign, 0, "heckle"}));
        QCOMPARE(five()[4], "jab");

        const Five gentle{"cocoa", "sandbags", "hedgehog", "stitches", "rub_it_in"};
        for (int place = 0; place < 5; ++place)
            match.apply({Does::Assign, place, gentle[place]});
        QVERIFY(!match.apply({Does::Begin}));
        match.apply({Does::Assign, 0, "hot_coal"});
        QVERIFY(match.apply({Does::Begin}));
        QVERIFY(!match.apply({Does::Assign, 0, "jab"}));
        QVERIFY(!match.apply({Does::Aim, 10}));
        QVERIFY(!match.apply({Does::Press, -1}));
    }

    void tuppenceIsTheFifthUntilSableJoins()
    {
        QCOMPARE(partyFor(duelRules(), {"wren", "pell"}, {})[4].role.id, "tuppence");
        const duel::Team later = partyFor(duelRules(), {"wren", "sable"}, {"jab", "gone"});
        QCOMPARE(later[4].role.id, "sable");
        QCOMPARE(abilitiesOf(later), abilitiesOf(duelRules().party));
    }
};

RATKING_TEST(RivalTest)

} // namespace ratking::test

#include "rival_test.moc"
