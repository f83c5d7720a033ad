#include "core/campaign/ledger_text.h"
#include "core/campaign/party.h"
#include "core/lab/scenes.h"
#include "core/lab/simulation.h"
#include "tests/core/campaign/playing.h"
#include "tests/support/edited.h"
#include "tests/support/shipped.h"
#include "tests/support/sparring.h"
#include "tests/support/suite.h"

using namespace ratking;
using namespace ratking::campaign;
using battle::Difficulty;

/// Splitting and nightmares in a playthrough, and in the hands of the mind and the bots.
class FormsTest : public QObject {
    Q_OBJECT

private slots:
    void splittingIsUnlockedOnceAndSaved()
    {
        const content::Content content =
            test::Edited().open("<<unlock splitting>>\n<<unlock splitting>>").load();
        const test::Game game = test::newGame(content);
        QCOMPARE(std::get<Notice>(game->conversation()->said.back()).kind, Notice::Kind::CanSplit);
        game->apply(Advance{});
        QCOMPARE(game->activity(), Activity::Exploring);

        State loaded = test::reloaded(*game)->state();
        QVERIFY(lineUp(loaded, content, "drive_rats").setup.combatants.front().splits);
        State fresh = Playthrough::newGame(content, 1, Difficulty::Easy);
        QVERIFY(!lineUp(fresh, content, "drive_rats").setup.combatants.front().splits);
    }

    void mistakesAreReported()
    {
        const auto says = [](const test::Edited& edited, const char* words) {
            return edited.problems().find(words) != std::string::npos;
        };
        QVERIFY(says(test::Edited().open("<<unlock spliting>>"), "'splitting'"));
        QVERIFY(says(test::Edited().replace("facets.toml", "\"finish_it\"", "\"swipe\""),
                     "'swipe' needs access"));
        QVERIFY(says(test::Edited().replace("facets.toml", "\"this_way\"", "\"finish_it\""),
                     "belongs to another facet"));
    }

    void aNightmareIsWrenAloneEvenFromTheBench()
    {
        State state = lab::stockedState(test::shipped(), Difficulty::Intended);
        state.party.front().benched = true;
        const battle::Setup setup =
            lineUp(state, test::shipped(), "lesson_tempo", Escape::Open).setup;
        QVERIFY(setup.byTempo && !setup.escapable);
        QCOMPARE(setup.combatants.size(), 2);
        QCOMPARE(setup.combatants.front().role.id, "wren");
    }

    void givingUpIsADefeatWithARetry()
    {
        const test::Game game = test::gameAt("nightmare", Difficulty::Intended);
        QVERIFY(test::playUntil(*game, isChoosing));
        test::playTurn(*game, {"give_up"});
        QCOMPARE(game->activity(), Activity::Defeated);
        QVERIFY(!game->apply(Retry{}).refusal);
        QCOMPARE(game->activity(), Activity::Fighting);
    }

    void aSaveInMidBattleLoadsAndIsWon_data()
    {
        QTest::addColumn<QString>("scene");
        QTest::addRow("splitting") << "splitting";
        QTest::addRow("nightmare") << "nightmare";
    }

    void aSaveInMidBattleLoadsAndIsWon()
    {
        QFETCH(QString, scene);
        const test::Game game = test::gameAt(scene.toStdString(), Difficulty::Intended);
        const auto inMidBattle = [](const Playthrough& now) {
            return isChoosing(now) && now.fight()->observation().estimate().turn == 4;
        };
        QVERIFY(test::playUntil(*game, inMidBattle, lab::BotKind::Planner));
        QCOMPARE(game->fight()->roles().size() > 2, scene == "splitting");

        const test::Game loaded = test::reloaded(*game);
        QVERIFY(loaded->fight()->observation() == game->fight()->observation());
        QVERIFY(test::playUntil(*loaded, Activity::Exploring, lab::BotKind::Planner));
        const Journal::Battle& kept = loaded->state().journal.battles.front();
        QCOMPARE(kept.result, battle::Result::Victory);
        QCOMPARE(readLedger(kept.log, test::shipped().rules, kept.roles.size()).linesLost, 0);

        State after = loaded->state();
        const battle::Setup next = lineUp(after, test::shipped(), "drive_rats").setup;
        QVERIFY(!next.combatants.front().startHp);
        QVERIFY(next.combatants.front().base == test::shipped().members.at("wren").base);
    }

    void eachLessonNeedsItsIdea()
    {
        for (const auto& [scene, encounter] :
             {std::pair("splitting", "lesson_splitting"), std::pair("nightmare", "lesson_tempo")}) {
            const auto wins = [&, id = encounter, name = scene](lab::BotKind bot,
                                                                Difficulty level) {
                const lab::Trial trial{.encounter = id,
                                       .state = test::gameAt(name, level)->state(),
                                       .difficulty = test::shipped().difficulties[level],
                                       .bot = bot};
                return trial.fight(test::shipped(), 1).totals.wins
                       + trial.fight(test::shipped(), 2).totals.wins;
            };
            QCOMPARE(wins(lab::BotKind::Planner, Difficulty::Intended), 2);
            QCOMPARE(wins(lab::BotKind::Mash, Difficulty::Intended), 0);
            QCOMPARE(wins(lab::BotKind::Mash, Difficulty::Easy), 2);
        }
    }

    void thePlannerDoesNotSplitWhenItCanWinAtOnce()
    {
        Fight fight = fightOf(test::member("a", "splits = true\nmoves = ['swipe']")
                              + test::enemy("x", "hp = 90"));
        QCOMPARE(playedByPlanner(fight).turns, 1);
    }

    void thePlannerSplitsUnderTempoToo()
    {
        Fight fight = fightOf("tempo = true" + test::member("a", "splits = true\nmoves = ['swipe']")
                              + test::enemy("x", "hp = 1500\nattack = 40\nmoves = ['swipe']"));
        QCOMPARE(playedByPlanner(fight).wins, 1);
        QVERIFY(fight.roles().size() > 2);
    }

    void underTempoThePartyHasATurnBetweenAWarningAndItsBlow()
    {
        const battle::MoveId blow = *test::shipped().rules.findMove("deadhead");
        Lineup lineup = Lineup::of(test::scenarioFrom(
            "tempo = true" + test::member("a", "hp = 4000\nspeed = 50")
            + test::enemy("x", "speed = 400\nmoves = ['once_over', 'deadhead']")));
        lineup.temperaments[battle::Slot{1}] = {.routines = {{std::nullopt, blow}},
                                                .announces = {blow}};
        Fight fight(test::shipped().rules, lineup, {}, Audience::None);
        playedByPlanner(fight);

        int blows = 0;
        bool warned = false;
        bool answered = false;
        for (const battle::Entry& entry : fight.ledger()) {
            const auto* used = entry.as<battle::event::MoveUsed>();
            if (used && used->move == blow) {
                QVERIFY(std::exchange(answered, false));
                ++blows;
            } else if (used && used->who == battle::Slot{0}) {
                answered = answered || std::exchange(warned, false);
            }
            warned = warned || entry.as<battle::event::Announced>();
        }
        QVERIFY(blows > 2);
    }

private:
    static bool isChoosing(const Playthrough& game)
    {
        return game.fight() && game.fight()->phase() == Fight::Phase::Choosing;
    }

    static Fight fightOf(const std::string& toml)
    {
        return {test::shipped().rules,
                Lineup::of(test::scenarioFrom(toml)),
                {.handicap = {.enemyHpShown = true}},
                Audience::None};
    }

    static lab::Totals playedByPlanner(Fight& fight)
    {
        Dice dice(1);
        return lab::playOut(fight, [&](const Fight& now) {
            return lab::pickTurn(lab::BotKind::Planner, now.observation(), now.intents(), dice);
        });
    }
};

RATKING_TEST(FormsTest)
#include "forms_test.moc"
