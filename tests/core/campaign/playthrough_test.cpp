#include "core/content/reach.h"
#include "tests/core/campaign/playing.h"
#include "tests/support/edited.h"
#include "tests/support/shipped.h"
#include "tests/support/suite.h"

using namespace ratking;
using namespace ratking::campaign;
using battle::Difficulty;

class PlaythroughTest : public QObject {
    Q_OBJECT

private slots:
    void scriptsSetFlagsGiveOrbsAndStartBattles()
    {
        const content::Content content = test::Edited()
                                             .open("<<join odile>>\n"
                                                   "<<give_orb transform wren>>\n"
                                                   "<<set $gate_open to true>>\n"
                                                   "<<battle drive_rats>>\n"
                                                   "{battles_won()} {favourite_move(\"wren\")}")
                                             .load();
        const test::Game game = test::newGame(content);
        QCOMPARE(std::get<Notice>(game->conversation()->said.back()).kind, Notice::Kind::Joined);
        QVERIFY(test::playUntil(*game, Activity::Fighting));
        QVERIFY(game->progress().flag("$gate_open"));
        QCOMPARE(game->state().companion("wren")->orbs.back().move, "transform");

        QVERIFY(test::playUntil(*game, Activity::Talking));
        QCOMPARE(std::get<story::Line>(game->conversation()->said.back()).substitutions,
                 (std::vector<std::string>{"1", "swipe"}));
    }

    void anOrbThatDoesNotFitIsKept()
    {
        const content::Content content =
            test::Edited().open("<<give_orb swipe wren>>\n<<give_orb ember odile>>").load();
        const test::Game game = test::newGame(content);
        QVERIFY(test::playUntil(*game, Activity::Exploring));
        QCOMPARE(game->state().spareOrbs, (std::vector<HeldOrb>{{"swipe"}, {"ember"}}));
    }

    void aRefusedCommandChangesNothing()
    {
        const content::Content content =
            test::Edited().open("-> Shut <<if false>>\n-> Open\n    Yes.").load();
        const test::Game game = test::newGame(content);
        const State before = game->state();
        QCOMPARE(game->apply(Choose{0}).refusal, Refusal::Unavailable);
        QCOMPARE(game->apply(Choose{2}).refusal, Refusal::Unavailable);
        QCOMPARE(game->apply(Choose{-1}).refusal, Refusal::Unavailable);
        for (const Command& command :
             std::vector<Command>{Advance{}, Retry{}, world::Tick{}, battle::MenuInput{}})
            QCOMPARE(game->apply(command).refusal, Refusal::NotNow);
        QVERIFY(game->state() == before);
        QVERIFY(game->sinceCheckpoint().empty());
    }

    void aScriptThatBreaksOffLeavesThePartyFree_data()
    {
        QTest::addColumn<QString>("yarn");
        QTest::newRow("bad jump") << "<<jump {\"No\" + \"where\"}>>";
        QTest::newRow("bad command") << "<<battle {\"nobody\"}>>";
        QTest::newRow("silent loop") << "<<goal open_gate>>\n<<jump Next>>";
    }

    void aScriptThatBreaksOffLeavesThePartyFree()
    {
        QFETCH(QString, yarn);
        const content::Content content =
            test::Edited()
                .open("Hello.\n<<jump Next>>\n===\ntitle: Next\n---\n" + yarn.toStdString())
                .load();
        const test::Game game = test::newGame(content);
        const Outcome outcome = game->apply(Advance{});
        QCOMPARE(outcome.faults.size(), 1);
        QVERIFY(outcome.faults[0].where.file.ends_with("test.yarn"));
        QCOMPARE(game->activity(), Activity::Exploring);
    }

    void aRetryStartsWithTheStacksOfTheFirstTry()
    {
        const test::Game game = test::gameAt("encounter:night_porter", Difficulty::Intended);
        const battle::Observation first = game->fight()->observation();
        QVERIFY(test::playUntil(*game, Activity::Defeated));
        QVERIFY(!game->apply(Retry{}).refusal);
        for (const battle::Slot member : first.estimate().slotsOf(battle::Side::Party))
            QVERIFY(game->fight()->observation().estimate()[member] == first.estimate()[member]);
    }

    void aBeatenEnemyIsGoneAndThePartyHasNotMoved()
    {
        const test::Game game = test::newGame(test::shipped());
        QVERIFY(test::playUntil(*game, Activity::Fighting));
        const world::Cell cell = game->walk().cell();
        const std::size_t pieces = game->walk().present(game->progress()).size();
        QVERIFY(test::playUntil(*game, Activity::Exploring));
        QCOMPARE(game->walk().cell(), cell);
        QCOMPARE(game->walk().present(game->progress()).size(), pieces - 1);
    }

    void botsPlayTheCampaign_data()
    {
        QTest::addColumn<Difficulty>("difficulty");
        QTest::addColumn<lab::BotKind>("bot");
        QTest::addColumn<lab::Optional>("optional");
        QTest::addColumn<lab::Journey::End>("end");
        using enum lab::BotKind;
        using enum lab::Optional;
        using enum lab::Journey::End;
        QTest::newRow("planner") << Difficulty::Intended << Planner << Visited << Arrived;
        QTest::newRow("planner, main way") << Difficulty::Intended << Planner << Skipped << Arrived;
        QTest::newRow("mash, easy") << Difficulty::Easy << Mash << Visited << Arrived;
        QTest::newRow("mash, intended") << Difficulty::Intended << Mash << Visited << Beaten;
    }

    void botsPlayTheCampaign()
    {
        QFETCH(Difficulty, difficulty);
        QFETCH(lab::BotKind, bot);
        QFETCH(lab::Optional, optional);
        for (Seed seed = 1; seed <= 3; ++seed) {
            lab::Traveller traveller(bot, seed, optional);
            QTEST(lab::travel(*test::newGame(test::shipped(), difficulty, seed), traveller).end,
                  "end");
        }
    }

    void everyRoomAndEncounterCanBeJumpedTo()
    {
        const content::Reach reach = content::reachOf(test::shipped());
        for (const std::string& id : reach.rooms) {
            const test::Game game = test::gameAt("room:" + id, Difficulty::Easy);
            QCOMPARE(game->activity(), Activity::Exploring);
            QCOMPARE(game->state().room, id);
        }
        for (const std::string& id : reach.encounters)
            QCOMPARE(test::gameAt("encounter:" + id, Difficulty::Easy)->encounter(), id);
    }
};

RATKING_TEST(PlaythroughTest)
#include "playthrough_test.moc"
