#include "core/campaign/save.h"
#include "core/lab/journey.h"
#include "core/lab/scenes.h"
#include "tests/core/mind/watching.h"
#include "tests/support/edited.h"

using namespace ratking;
using battle::MemoryTier;
using campaign::Activity;
using campaign::Playthrough;

class MemoryTest : public QObject {
    Q_OBJECT

private slots:
    void eachTierIsAWindowOnOneLog()
    {
        test::Watching againstX(against("x"));
        againstX.play("a guard", 2);
        test::Watching againstY(against("y"), againstX.log.folded());
        againstY.play("a guard", 4);
        test::Watching now(against("x"), againstY.log.folded());
        now.play("a guard", 5);

        QCOMPARE(now.habits(MemoryTier::Turn), "a relies on Guard (1 out of 1).");
        QCOMPARE(now.habits(MemoryTier::Recent), "a relies on Guard (3 out of 3).");
        QCOMPARE(now.habits(MemoryTier::Battle), "a relies on Guard (5 out of 5).");
        QCOMPARE(now.habits(MemoryTier::Kind), "a relies on Guard (7 out of 7).");
        QCOMPARE(now.habits(MemoryTier::All), "a relies on Guard (11 out of 11).");
    }

    void aLongMemoryKnowsHowTheyOpen()
    {
        mind::Memory past;
        for (int battles = 0; battles < 3; ++battles) {
            test::Watching earlier(against("x"), past);
            earlier.play("a psyche_up");
            earlier.play("a guard", 2);
            past = earlier.log.folded();
        }
        const test::Watching now(against("x"), past);
        QVERIFY(now.habits(MemoryTier::Kind).startsWith("a opens with Psyche Up (3 out of 3)."));
        QCOMPARE(now.habits(MemoryTier::Battle), "");
    }

    void momentsAreKeptToQuoteAndARareOneOutlastsCommonOnes()
    {
        test::Watching battle(test::member("a", "moves = ['swipe']")
                              + test::member("b", "start_hp = 1")
                              + test::enemy("x", "moves = ['swipe']\nstart_hp = 1"));
        battle.play("x swipe b");
        battle.play("a help_up b");
        battle.play("a swipe x");
        using Kind = mind::Moment::Kind;
        const mind::Moment rescue{Kind::Rescue, "a", "help_up", "b", 2};
        const mind::Moment knockout{Kind::Knockout, "a", "swipe", "x", 3};
        mind::Memory memory = battle.log.folded();
        QVERIFY(memory.moments == (std::vector{rescue, knockout}));

        for (int battles = 0; battles < 200; ++battles)
            memory.keep(knockout);
        QCOMPARE(memory.moments.size(), mind::Memory::mostMoments);
        QVERIFY(memory.moments.front() == rescue);
    }

    void aVictoryIsRememberedAndSaved()
    {
        Playthrough game = at("drive_rats");
        QVERIFY(game.state().mindMemory.all.empty());
        playUntil(game, Activity::Exploring);
        QVERIFY(game.state().mindMemory.byEnemy.contains("thread_rat"));
        QVERIFY(!game.state().mindMemory.moments.empty());

        Diagnostics problems;
        const auto loaded = campaign::loadGame({"save", saveGame(game)}, test::shipped(), problems);
        QVERIFY(loaded->game->state().mindMemory == game.state().mindMemory);
    }

    void aCountThatCannotBeIsAFaultInTheSave()
    {
        campaign::State state = Playthrough::newGame(test::shipped(), 1, battle::Difficulty::Easy);
        state.mindMemory.all[{"wren"}] = {2, {{"swipe", 3}}};
        Diagnostics problems;
        QVERIFY(!campaign::loadGame({"save", saveGame(Playthrough(test::shipped(), state))},
                                    test::shipped(), problems));
        QVERIFY(test::english(problems).contains("'swipe' is counted more often than 'chances'"));
    }

    void aDefeatTakesMemoryBackToTheBattlesStart()
    {
        Playthrough game = at("night_porter");
        const mind::Memory before = game.state().mindMemory;
        playUntil(game, Activity::Defeated);
        QVERIFY(game.fight()->mindMemory() != before);
        QVERIFY(!game.apply(campaign::Retry{}).refusal);
        QVERIFY(game.state().mindMemory == before);
        QVERIFY(game.fight()->mindMemory() == before);
    }

    void theTierComesFromDataAndEasyOverridesIt()
    {
        QVERIFY(test::shipped().difficulties[battle::Difficulty::Easy].memory == MemoryTier::Turn);
        QVERIFY(!test::shipped().difficulties[battle::Difficulty::Intended].memory);
        QVERIFY(test::shipped().enemies.at("clerk").temperament.memory == MemoryTier::Kind);
        const std::string problems =
            test::Edited().replace("enemies/mansion.toml", "\"kind\"", "\"knid\"").problems();
        QVERIFY2(problems.find("did you mean 'kind'") != std::string::npos, problems.c_str());
    }

private:
    static std::string against(const std::string& enemy)
    {
        return test::member("a", "moves = ['psyche_up']") + test::enemy(enemy);
    }

    static Playthrough at(const std::string& encounter)
    {
        return {test::shipped(),
                *lab::SceneFinder(test::shipped())
                     .stateAt("encounter:" + encounter, battle::Difficulty::Intended),
                campaign::Audience::None};
    }

    static void playUntil(Playthrough& game, Activity activity)
    {
        lab::Traveller bot(lab::BotKind::Mash, 1, lab::Optional::Visited);
        lab::travel(game, bot, [&](const Playthrough& now) { return now.activity() == activity; });
        QVERIFY(game.activity() == activity);
    }
};

RATKING_TEST(MemoryTest)
#include "memory_test.moc"
