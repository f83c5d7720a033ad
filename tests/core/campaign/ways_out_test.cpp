#include "core/campaign/loadout.h"
#include "tests/core/campaign/playing.h"
#include "tests/support/edited.h"
#include "tests/support/shipped.h"
#include "tests/support/suite.h"

using namespace ratking;
using namespace ratking::campaign;
using battle::Difficulty;

/// Retreat, Talk, mercy, and the ways on from a defeat.
class WaysOutTest : public QObject {
    Q_OBJECT

    static bool isPastTheMansion(const Playthrough& game)
    {
        return game.activity() == Activity::Finished || game.state().chapter != "mansion";
    }

private slots:
    void aRetreatLeavesTheEnemyAndSkipsItsSpeechNextTime()
    {
        const test::Game game = test::gameAt("encounter:hall_dusters", Difficulty::Intended);
        const int won = game->state().battlesWon;
        test::playTurn(*game, {"retreat", "chain_lightning"});
        QCOMPARE(game->activity(), Activity::Exploring);
        QCOMPARE(game->state().battlesWon, won);
        QCOMPARE(game->state().companion("odile")->orbs[0].stacksSpent, 1);

        const test::Game later = test::reloaded(*game);
        approachEnemy(*later);
        QCOMPARE(later->activity(), Activity::Fighting);
        QVERIFY(test::playUntil(*later, Activity::Talking, lab::BotKind::Planner));
        QCOMPARE(later->node(), "DustersAfter");
    }

    void retreatAndTalkAreOfferedOnlyWhereTheyApply()
    {
        const auto granted = [](const Playthrough& game) {
            std::string ids;
            for (const battle::MoveOption& option : game.fight()->menu().moves()) {
                if (game.content().rules[option.move].access == battle::Access::Granted)
                    ids += game.content().rules[option.move].id;
            }
            return ids;
        };
        QCOMPARE(granted(*test::gameAt("encounter:drive_rats", Difficulty::Easy)), "retreat");
        QCOMPARE(granted(*test::gameAt("encounter:night_porter", Difficulty::Easy)), "talk");
        const content::Content scripted = test::Edited().open("<<battle drive_rats>>").load();
        QCOMPARE(granted(*test::newGame(scripted)), "");
    }

    void talkChangesTheBattleAndASaveMadeInItLoads()
    {
        const test::Game game = test::gameAt("encounter:night_porter", Difficulty::Intended);
        const battle::Slot porter{3};
        test::playTurn(*game, {"talk", "talk"});
        QCOMPARE(game->node(), "PorterTalk");
        QVERIFY(!game->fight() && !game->canArrange());
        test::answer(*game, "lodge_510");

        const test::Game loaded = test::reloaded(*game);
        QVERIFY(test::playUntil(*loaded, Activity::Fighting));
        const battle::Observation seen = loaded->fight()->observation();
        QCOMPARE(seen.estimate().turn, 2);
        QCOMPARE(seen.estimate()[porter].levels[battle::Stat::Speed], -1);

        test::playTurn(*loaded, {"talk", "guard"});
        test::answer(*loaded, "lodge_490");
        QVERIFY(test::playUntil(*loaded, Activity::Fighting));
        QVERIFY(loaded->fight()->observation().hp(porter));
    }

    void talkEndsTheGardenersBattleAndHisScriptGoesOn()
    {
        const test::Game game = challengeGardener();
        test::playTurn(*game, {"talk", "guard"});
        test::answer(*game, "glasshouse_330");
        QVERIFY(test::playUntil(*game, Activity::Exploring));
        QCOMPARE(game->state().fates.at("gardener"), Fate::Spared);
        QVERIFY(!game->state().memory.visits.contains("GardenerBeaten"));
        QVERIFY(owns(*game, "boost_fire"));
    }

    void thePortersErrandWorksEitherWayAndMercyCostsTheMatches()
    {
        for (const Fate fate : allOf<Fate>()) {
            const test::Game game = test::gameAt("encounter:night_porter", Difficulty::Easy);
            const std::string& beaten = game->content().enemies.at("night_porter").beaten.id;
            QVERIFY(test::playUntil(*game,
                                    [&](const Playthrough& now) { return now.node() == beaten; }));
            test::answer(*game, fate == Fate::Spared ? "lodge_590" : "lodge_610");
            QVERIFY(test::playUntil(*game, Activity::Exploring));
            QCOMPARE(game->state().goal, "take_road");
            QCOMPARE(owns(*game, "lit_matches"), fate == Fate::Finished);
            QCOMPARE(test::reloaded(*game)->state().fates.at("night_porter"), fate);
            QVERIFY(test::playUntil(*game, isPastTheMansion));
        }
    }

    void aBossSpeaksOnceAsItsPhaseChanges()
    {
        const test::Game game = test::gameAt("encounter:night_porter", Difficulty::Easy);
        const std::string scene = test::shipped().enemies.at("night_porter").phaseScenes.at(0).id;
        const auto isOn = [&](const Playthrough& now) { return now.node() == scene; };
        QVERIFY(test::playUntil(*game, isOn));
        QVERIFY(isOn(*test::reloaded(*game)));
        QVERIFY(test::playUntil(*game, Activity::Fighting));
        game->apply(SetDifficulty{Difficulty::Intended});
        test::lose(*game);
        game->apply(SetDifficulty{Difficulty::Easy});
        QVERIFY(test::playUntil(
            *game, [&](const Playthrough& now) { return isOn(now) || isPastTheMansion(now); }));
        QVERIFY(!isOn(*game));
    }

    void aDefeatUnsaysWhatWasSaidAndARetryTakesTheNewOrbs()
    {
        const test::Game game = test::gameAt("encounter:night_porter", Difficulty::Intended);
        State before = game->state();
        test::playTurn(*game, {"talk", "chain_lightning"});
        test::answer(*game, "lodge_490");
        test::lose(*game);
        // The journal alone remembers a lost battle.
        QVERIFY(game->state().journal != before.journal);
        before.journal = game->state().journal;
        QVERIFY(game->state() == before);

        QVERIFY(!game->apply(SwapKit{Kit::Orb, {"wren", 0}, {"odile", 1}}).refusal);
        const test::Game loaded = test::reloaded(*game);
        QVERIFY(!loaded->apply(Retry{}).refusal);
        QVERIFY(loaded->fight()->observation().estimate()[battle::Slot{0}].orbFor(
            *test::shipped().rules.findMove("ember")));
    }

    void everyBattleInARoomIsStillToBeWonAfterTheLastRest()
    {
        for (const std::string& key : test::shipped().piecesOf<world::Enemy>("mansion")) {
            // The bot that walks back keeps to the main way.
            const world::Piece& enemy = *world::findPiece(test::shipped().rooms, key).second;
            if (enemy.optional)
                continue;
            const std::string& id = enemy.as<world::Enemy>()->encounter.id;
            const test::Game game = test::gameAt("encounter:" + id, Difficulty::Intended);
            const std::string restRoom = game->state().lastRest.value().room;
            test::lose(*game);
            QCOMPARE(game->restTrip(), RestTrip::OneWay);
            QVERIFY(!game->apply(GoToRest{}).refusal);
            QCOMPARE(game->state().room, restRoom);
            game->apply(Advance{});

            const test::Game walking = test::reloaded(*game);
            walking->apply(SetDifficulty{Difficulty::Easy});
            QVERIFY(test::playUntil(*walking, Activity::Fighting));
            QCOMPARE(walking->encounter(), id);
            QVERIFY(test::playUntil(*walking, isPastTheMansion));

            QVERIFY(!game->apply(GoBack{}).refusal);
            QCOMPARE(game->apply(GoBack{}).refusal, Refusal::Unavailable);
            approachEnemy(*game);
            QCOMPARE(game->activity(), Activity::Fighting);
        }
    }

    void theLastRestUndoesAConversationThatCanBeHadAgain()
    {
        const test::Game game = challengeGardener();
        test::lose(*game);
        QVERIFY(!game->apply(SwapKit{Kit::Orb, {"wren", 0}, {"odile", 0}}).refusal);
        const Loadout chosen = loadoutOf(game->state());
        QVERIFY(!game->apply(GoToRest{}).refusal);
        QVERIFY(test::playUntil(*game, Activity::Exploring));
        QCOMPARE(game->state().room, game->state().lastRest->room);
        QCOMPARE(loadoutOf(game->state()), chosen);
        QVERIFY(!owns(*game, "boost_fire"));
    }

    void aBattleThatTheStoryCannotLeaveIsFoughtAgainAfterTheRest()
    {
        const content::Content content = test::Edited().open("<<battle night_porter>>").load();
        const test::Game unrested = test::newGame(content);
        test::lose(*unrested);
        QCOMPARE(unrested->apply(GoToRest{}).refusal, Refusal::Unavailable);

        State state = Playthrough::newGame(content, 1, Difficulty::Intended);
        state.lastRest = Spot{state.room, state.cell};
        state.party[0].orbs = {{"lit_matches", 1}};
        Playthrough game(content, state);
        test::lose(game);
        QVERIFY(!game.apply(GoToRest{}).refusal);
        QCOMPARE(game.activity(), Activity::Fighting);
        QCOMPARE(test::reloaded(game)->state().party[0].orbs[0].stacksSpent, 0);
    }

    void mistakesInScriptsAreReported_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("cause");
        QTest::newRow("gear") << "gear hatpin"
                              << "gear hatpn"
                              << "did you mean 'hatpin'";
        QTest::newRow("stat") << "speed -1"
                              << "sped -1"
                              << "did you mean 'speed'";
        QTest::newRow("levels") << "speed -1"
                                << "speed lots"
                                << "not a number of levels";
        QTest::newRow("unnamed") << "fate(\"night_porter\")"
                                 << "fate(\"clerk\")"
                                 << "no named enemy 'clerk'";
        QTest::newRow("no mercy") << "<<spare "
                                  << "<<finish "
                                  << "must offer both";
    }

    void mistakesInScriptsAreReported()
    {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, cause);
        const std::string problems =
            test::Edited()
                .replace("chapters/mansion/story/lodge.yarn", from.toStdString(), to.toStdString())
                .problems();
        QVERIFY2(QString::fromStdString(problems).contains(cause), problems.c_str());
    }

private:
    static test::Game challengeGardener()
    {
        State state = test::gameAt("room:glasshouse", Difficulty::Intended)->state();
        state.memory.variables["$knows_names"] = true;
        state.agenda = {{Task::Kind::Talk, "Gardener"}};
        auto game = std::make_unique<Playthrough>(test::shipped(), state);
        test::answer(*game, "glasshouse_190");
        test::playUntil(*game, Activity::Fighting);
        return game;
    }

    static void approachEnemy(Playthrough& game)
    {
        for (const world::Piece* piece : game.walk().present(game.progress())) {
            if (piece->is<world::Enemy>())
                game.apply(world::WalkTo{piece->cells.front(), true});
        }
        while (game.activity() == Activity::Exploring && !game.walk().isIdle(game.progress()))
            game.apply(world::Tick{});
    }

    static bool owns(const Playthrough& game, const std::string& move)
    {
        std::vector<HeldOrb> orbs = game.state().spareOrbs;
        for (const Companion& companion : game.state().party)
            orbs.insert(orbs.end(), companion.orbs.begin(), companion.orbs.end());
        return std::ranges::count(orbs, move, &HeldOrb::move) > 0;
    }
};

RATKING_TEST(WaysOutTest)
#include "ways_out_test.moc"
