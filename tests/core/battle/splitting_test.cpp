#include "core/battle/legality.h"
#include "tests/support/shipped.h"
#include "tests/support/sparring.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

using namespace ratking;
using namespace ratking::battle;
using test::enemy;
using test::member;
using test::Sparring;

class SplittingTest : public QObject {
    Q_OBJECT

private slots:
    void eachFacetTakesThirtyPercentOfTheWhole()
    {
        Sparring fight(wren("start_hp = 300") + enemy("x"));
        fight.play("a split_fight");
        fight.play("a split_freeze");
        QCOMPARE(gauge(fight["fight"]), "120/120");
        QCOMPARE(gauge(fight["freeze"]), "120/120");
        QCOMPARE(gauge(fight["a"]), "60/160");
    }

    void twoAreApartAtMostAndBesideAFullParty()
    {
        std::string toml = wren() + member("b") + member("c") + member("d");
        for (std::size_t i = 0; i < maxEnemies; ++i)
            toml += enemy("x" + std::to_string(i));
        Sparring fight(toml);
        for (const char* pick : {"a split_fight", "a split_flight", "a split_freeze"})
            fight.play(pick);
        QCOMPARE(failure(fight), Hindrance::TooManyFacets);
        fight.play("a recombine_fight");
        fight.play("a split_freeze");
        QCOMPARE(fight.board().upOn(Side::Party).size(), 6);
    }

    void aSplitMustLeaveHerOneHp()
    {
        Sparring spent(wren("start_hp = 120") + enemy("x"));
        spent.play("a split_fight");
        QCOMPARE(failure(spent), Hindrance::TooFewHp);
        QCOMPARE(gauge(spent["a"]), "120/400");

        Sparring enough(wren("start_hp = 121") + enemy("x"));
        enough.play("a split_fight");
        QCOMPARE(gauge(enough["a"]), "1/280");
    }

    void aFacetStartsCleanCannotSplitAndActsFromTheNextTurn()
    {
        Sparring fight(wren("levels = { attack = 2 }\nstatuses = ['blinded']") + enemy("x"));
        fight.play("a split_fight");
        QCOMPARE(fight.order(), "a x");
        QCOMPARE(fight["fight"].levels[Stat::Attack], 0);
        QVERIFY(!fight["fight"].statuses[Status::Blinded]);
        QCOMPARE(fight.refusal("fight split_flight"), "unknown_move");
        fight.play("fight guard");
        QCOMPARE(fight.movers(), "fight");
    }

    void aFacetsDeathLosesTheBattle()
    {
        Sparring fight(wren() + enemy("x", "attack = 200\nmoves = ['swipe']"));
        fight.play("a split_fight");
        fight.play("x swipe fight");
        fight.play("a recombine_fight");
        QCOMPARE(failure(fight), Hindrance::FacetNotUp);
        fight.play("x swipe fight");
        QCOMPARE(fight.ledger().back().as<event::Ended>()->how, Ending::MemberDied);
    }

    void sheHasOneMoveOfEachOrAllInItsFormOrNoneWhileItIsApart()
    {
        Sparring fight(wren() + enemy("x"));
        QCOMPARE(lentMoves(fight), "start_something head_start cold_feet");
        fight.play("a form_flight");
        QCOMPARE(lentMoves(fight),
                 "start_something head_start parting_shot this_way knock_things_over cold_feet");
        fight.play("a form_fight");
        QCOMPARE(lentMoves(fight),
                 "start_something finish_it say_that_again headfirst head_start cold_feet");
        fight.play("a split_fight");
        QCOMPARE(lentMoves(fight), "head_start cold_feet");
        fight.play("a recombine_fight");
        QCOMPARE(lentMoves(fight), "start_something head_start cold_feet");
    }

    void recombiningAddsLevelsTimesOneAndAHalfTowardZero_data()
    {
        QTest::addColumn<QString>("pick");
        QTest::addColumn<int>("times");
        QTest::addColumn<int>("attack");
        QTest::addColumn<int>("defense");
        QTest::addRow("+1") << "fight say_that_again" << 1 << 2 << 0;
        QTest::addRow("+2") << "fight say_that_again" << 2 << 4 << 0;
        QTest::addRow("+3, at the limit") << "fight say_that_again" << 3 << 4 << 0;
        QTest::addRow("-1") << "fight headfirst x" << 1 << 1 << -1;
        QTest::addRow("-2") << "fight headfirst x" << 2 << 1 << -3;
        QTest::addRow("-4, at the limit") << "fight headfirst x" << 4 << 1 << -4;
    }

    void recombiningAddsLevelsTimesOneAndAHalfTowardZero()
    {
        QFETCH(QString, pick);
        QFETCH(int, times);
        Sparring fight(wren("levels = { attack = 1 }") + enemy("x", "hp = 4000"));
        fight.play("a split_fight");
        for (int i = 0; i < times; ++i)
            fight.play(pick);
        fight.play("a recombine_fight");
        QTEST(int{fight["a"].levels[Stat::Attack]}, "attack");
        QTEST(int{fight["a"].levels[Stat::Defense]}, "defense");
    }

    void recombiningGivesHerItsStatusesAndCostsItItsPlace()
    {
        Sparring fight(wren() + enemy("x", "moves = ['cold_feet']"));
        fight.play("a split_fight");
        fight.play("x cold_feet fight");
        fight.play("a recombine_fight, fight headfirst x");
        QVERIFY(fight["a"].statuses[Status::Chilled]);
        QCOMPARE(fight.movers(), "a");
        QCOMPARE(fight.board().result, Result::Ongoing);
    }

    void sheRegainsFivePercentApAndNobodyElseDoes()
    {
        Sparring fight(wren("start_ap = 0") + member("b", "start_ap = 0") + enemy("x"));
        fight.play("a split_fight");
        fight.play("fight headfirst x");
        QCOMPARE(fight["a"].ap, 10);
        QCOMPARE(fight["fight"].ap, 85);
        QCOMPARE(fight["b"].ap, 0);
    }

    void quickSaveUndoesASplitAndTimeLoopCannotCopyAFacet()
    {
        Sparring fight("start_turn = 6" + wren()
                       + member("b", "moves = ['quick_save', 'time_loop']") + enemy("x"));
        for (const char* pick : {"b quick_save", "a split_fight", "b quick_save"})
            fight.play(pick);
        QCOMPARE(gauge(fight["a"]), "400/400");
        QCOMPARE(lentMoves(fight), "start_something head_start cold_feet");
        for (const char* pick :
             {"a split_fight", "b time_loop fight", "a recombine_fight", "b time_loop a"})
            fight.play(pick);
        QCOMPARE(gauge(fight["a"]), "400/400");
        QVERIFY(fight["fight"].rejoined());
    }

    void hpIsConservedThroughAnySequence()
    {
        // Seeded so that it replays; set RC_PARAMS for a longer or different search.
        if (!qEnvironmentVariableIsSet("RC_PARAMS"))
            qputenv("RC_PARAMS", "seed=1 max_success=80");
        QVERIFY(rc::check(playAnySequence));
    }

private:
    static const Rulebook& rules() { return test::shipped().rules; }
    static std::string wren(const std::string& toml = {})
    {
        return member("a", "splits = true\n" + toml);
    }
    static QString gauge(const Entity& entity)
    {
        return QString("%1/%2").arg(entity.hp).arg(entity.base.hp);
    }

    static std::optional<Hindrance> failure(const Sparring& fight)
    {
        std::optional<Hindrance> last;
        for (const Entry& entry : fight.ledger()) {
            if (const auto* failed = entry.as<event::MoveFailed>())
                last = failed->why;
        }
        return last;
    }

    static QString lentMoves(const Sparring& fight)
    {
        QStringList ids;
        for (const Orb& orb : fight["a"].orbs) {
            if (const Move& move = rules()[orb.move];
                move.access == Access::Facet && !move.reshapes())
                ids << QString::fromStdString(move.id);
        }
        return ids.join(' ');
    }

    /// Wren reshapes at random under an enemy's blows. Nothing but those may change the sum.
    static void playAnySequence()
    {
        const auto anyBelow = [](int bound) {
            return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, bound));
        };
        const int whole = 1 + anyBelow(999);
        const int start = 1 + anyBelow(whole);
        Setup setup =
            test::scenarioFrom(wren() + enemy("x", "attack = 30\nmoves = ['swipe']")).setup;
        setup.combatants.front().base.hp = whole;
        setup.combatants.front().startHp = start;
        setup.byTempo = anyBelow(2) == 0;
        Dice dice(static_cast<Seed>(anyBelow(1'000'000)));

        Battle battle(rules(), openingBoard(rules(), setup), Luck::never());
        int sum = start;
        battle.setWitness([&](const Entry& entry, const Board& board) {
            int hp = 0;
            int baseHp = 0;
            for (const Slot slot : board.nativesOf(Side::Party)) {
                hp += board[slot].hp;
                baseHp += board[slot].rejoined() ? 0 : board[slot].base.hp;
            }
            const auto* hit = entry.as<event::Damaged>();
            RC_ASSERT(baseHp == whole);
            RC_ASSERT((hp <= sum && hp >= sum - (hit ? hit->amount : 0)));
            sum = hp;
        });
        for (int turn = 0; turn < 24 && !battle.over(); ++turn) {
            battle.beginTurn();
            Picks picks;
            for (const Slot slot : {Slot{0}, Slot{1}}) {
                std::vector<Pick> legal = legalPicks(rules(), battle.board(), slot);
                std::erase_if(legal, [](const Pick& pick) {
                    return !rules()[pick.move].reshapes() && rules()[pick.move].id != "swipe";
                });
                if (!legal.empty())
                    picks[slot] = legal[dice.below(legal.size())];
            }
            battle.resolveTurn(picks);
        }
    }
};

RATKING_TEST(SplittingTest)
#include "splitting_test.moc"
