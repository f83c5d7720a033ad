#include "core/campaign/fight.h"
#include "tests/core/campaign/playing.h"
#include "tests/support/shipped.h"
#include "tests/support/sparring.h"
#include "tests/support/suite.h"

using namespace ratking;
using namespace ratking::battle;
using campaign::Fight;

class CountingTest : public QObject {
    Q_OBJECT

    using enum MenuInput::Kind;
    static constexpr Slot a{0};
    static constexpr Slot b{1};
    static constexpr Slot x{2};

private slots:
    void heStrikesOnEveryFifthInputOrEighth_data()
    {
        QTest::addColumn<Difficulty>("difficulty");
        QTest::addColumn<int>("every");
        QTest::newRow("intended") << Difficulty::Intended << 5;
        QTest::newRow("easy") << Difficulty::Easy << 8;
    }

    void heStrikesOnEveryFifthInputOrEighth()
    {
        QFETCH(Difficulty, difficulty);
        QFETCH(int, every);
        Fight fight = against(counter(), {}, difficulty);
        for (int input = 1; input <= 2 * every; ++input) {
            QVERIFY(fight.apply({input % 3 == 0 ? Previous : Next}));
            QCOMPARE(fight.count()->made, input % every);
            QCOMPARE(entries<event::Damaged>(fight).size(), input / every);
        }
        QCOMPARE(board(fight)[b].hp, 400);
    }

    void heTakesNoTurnsAndTheCountCarriesOver()
    {
        Fight fight = against(counter(), {}, Difficulty::Easy);
        press(fight, {Confirm, Confirm, Confirm, Confirm, Confirm});
        QCOMPARE(entries<event::OrderFixed>(fight).at(0).order.size(), 2);
        QCOMPARE(entries<event::MoveUsed>(fight).size(), 2);
        QVERIFY(fight.proceed());
        QCOMPARE(fight.count()->made, 5);

        fight.setDifficulty(test::shipped().difficulties[Difficulty::Intended]);
        QCOMPARE(fight.count()->every, 8);
    }

    void aRefusedInputIsNotCounted()
    {
        Fight fight = against(counter());
        QVERIFY(!fight.apply({Cancel}));
        QVERIFY(!fight.apply({Point, 40}));
        QVERIFY(!fight.apply({Revisit, 1}));
        QCOMPARE(fight.count()->made, 0);
    }

    void pointingCountsAsTheStepsThatItSaves()
    {
        Fight fight = against(counter(), {}, Difficulty::Easy);
        for (const auto& [row, made] : {std::pair(0, 0), {3, 1}, {1, 3}, {0, 4}}) {
            QVERIFY(fight.apply({Point, row}));
            QCOMPARE(fight.count()->made, made);
        }
    }

    void revisitingCountsAsTheCancelsThatItSaves()
    {
        Fight fight = against(counter(), {}, Difficulty::Easy);
        press(fight, {Confirm, Confirm, Confirm, Confirm});
        QVERIFY(fight.apply({Revisit, 0}));
        QCOMPARE(fight.count()->made, 6);
        QCOMPARE(fight.menu().actor(), a);
        QVERIFY(fight.menu().picks() == Picks{});
    }

    void aStrikeCutsAClickShortAndLeavesTheCursor()
    {
        Fight fight = against(counter());
        press(fight, {Next, Next, Previous, Previous});
        QVERIFY(fight.apply({Point, 2}));
        QCOMPARE(fight.menu().moveCursor(), 1);
        QCOMPARE(fight.count()->made, 0);
    }

    void theStrikeFallsOnWhoeverPressedAndAPickedGuardHalvesIt()
    {
        Fight bare = against(counter());
        press(bare, {Confirm, Confirm, Next, Previous, Confirm});
        QCOMPARE(board(bare)[b].hp, 290);
        QCOMPARE(bare.menu().stage(), Menu::Stage::Target);

        Fight guarded = against(counter());
        press(guarded, {Confirm, Next, Confirm, Next, Confirm});
        QCOMPARE(board(guarded)[a].hp, 400);
        QCOMPARE(board(guarded)[b].hp, 345);
    }

    void onThePressThatPlaysTheTurnTheMindTakesItsPick()
    {
        Fight fight = against(counter(), "defense = 40");
        press(fight, {Confirm, Confirm, Confirm, Confirm, Confirm});
        QCOMPARE(entries<event::CountReached>(fight).at(0).target, std::nullopt);
        QCOMPARE(board(fight)[a].hp, 125);
        QCOMPARE(fight.phase(), Fight::Phase::Resolved);
    }

    void aSpoiledPickIsAskedAgain()
    {
        Fight fight = against(counter("postage_due"), "start_ap = 20");
        press(fight, {Next, Previous, Confirm, Next, Confirm});
        QCOMPARE(entries<event::PickSpoiled>(fight).at(0).who, a);
        QCOMPARE(fight.menu().actor(), a);
        QCOMPARE(fight.menu().moves()[0].refusal, Hindrance::NoAp);
    }

    void aStrikeCanEndTheBattle()
    {
        Fight fight = against(counter(), "start_hp = 1\nstatuses = ['at_risk']");
        press(fight, {Next, Next, Next, Next, Next});
        QCOMPARE(fight.result(), Result::Defeat);
        QCOMPARE(fight.phase(), Fight::Phase::Resolved);
        QVERIFY(!fight.apply({Confirm}));
    }

    void stunnedHeLosesTheStrike()
    {
        Fight fight = against(counter() + "statuses = ['stunned']\n");
        press(fight, {Next, Next, Next, Next, Next});
        QCOMPARE(entries<event::Skipped>(fight).at(0).who, x);
        QCOMPARE(board(fight)[a].hp, 400);
    }

    void anAttendantDoesNotFinishWhomTheStrikeHasFelled()
    {
        Fight fight = against(counter() + test::enemy("y", "moves = ['swipe']")
                                  + "[[turns]]\ny = 'swipe a'\n",
                              "start_hp = 1");
        press(fight, {Next, Next, Next, Next, Next, Confirm, Confirm, Confirm});
        QCOMPARE(fight.phase(), Fight::Phase::Resolved);
        QCOMPARE(board(fight)[a].life, Life::Down);
    }

    void hisRoutineGoesByStrikesAndIsAnnounced()
    {
        const Rulebook& rules = test::shipped().rules;
        const MoveId big = *rules.findMove("rake_over");
        auto lineup = lineupWith(counter("swipe', 'rake_over"), {});
        lineup.temperaments[x] = {.routines = {{std::nullopt, big}}, .announces = {big}};
        Fight fight(rules, lineup, test::shipped().difficulties[Difficulty::Intended]);
        QCOMPARE(fight.count()->coming, std::nullopt);
        press(fight, {Next, Next, Next, Next, Next});
        QCOMPARE(fight.count()->coming, big);
        press(fight, {Next, Next, Next, Next, Next});
        QCOMPARE(entries<event::MoveUsed>(fight).at(1).move, big);
    }

    void thePlannerWinsTheLessonAndHasteLosesIt()
    {
        const test::Game planned = test::gameAt("counting", Difficulty::Intended);
        QVERIFY(test::playUntil(
            *planned,
            [](const campaign::Playthrough& game) {
                return game.fight()->result() != Result::Ongoing;
            },
            lab::BotKind::Planner));
        QCOMPARE(planned->fight()->result(), Result::Victory);

        const test::Game hasty = test::gameAt("counting", Difficulty::Intended);
        while (hasty->activity() == campaign::Activity::Fighting) {
            if (hasty->apply(MenuInput{Confirm}).refusal)
                QVERIFY(!hasty->apply(campaign::Advance{}).refusal);
        }
        QCOMPARE(hasty->activity(), campaign::Activity::Defeated);
    }

    void aSaveKeepsTheCountAndTheCursor()
    {
        const test::Game game = test::gameAt("counting", Difficulty::Intended);
        for (const MenuInput::Kind kind : {Next, Next, Next, Next, Next, Next, Previous})
            game->apply(MenuInput{kind});
        const test::Game copy = test::reloaded(*game);
        QCOMPARE(copy->fight()->count()->made, 2);
        QCOMPARE(copy->fight()->menu().cursor(), game->fight()->menu().cursor());
        QVERIFY(copy->fight()->observation() == game->fight()->observation());
    }

private:
    static std::string counter(const std::string& move = "swipe")
    {
        return test::enemy("x", "counts_inputs = true\nmoves = ['" + move + "']") + '\n';
    }

    static campaign::Lineup lineupWith(const std::string& enemies, const std::string& first)
    {
        return campaign::Lineup::of(
            test::scenarioFrom(test::member("a", "moves = ['swipe']\n" + first)
                               + test::member("b", "moves = ['swipe']") + enemies));
    }

    static Fight against(const std::string& enemies, const std::string& first = {},
                         Difficulty difficulty = Difficulty::Intended)
    {
        return {test::shipped().rules, lineupWith(enemies, first),
                test::shipped().difficulties[difficulty]};
    }

    static void press(Fight& fight, std::initializer_list<MenuInput::Kind> kinds)
    {
        for (const MenuInput::Kind kind : kinds)
            QVERIFY(fight.apply({kind}));
    }

    static Board board(const Fight& fight) { return fight.observation().estimate(); }

    template <typename Kind>
    static std::vector<Kind> entries(const Fight& fight)
    {
        std::vector<Kind> found;
        for (const Entry& entry : fight.ledger()) {
            if (const Kind* event = entry.as<Kind>())
                found.push_back(*event);
        }
        return found;
    }
};

RATKING_TEST(CountingTest)
#include "counting_test.moc"
