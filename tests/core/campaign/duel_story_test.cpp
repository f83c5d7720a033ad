#include "core/campaign/save.h"
#include "tests/core/campaign/playing.h"
#include "tests/support/edited.h"
#include "tests/support/suite.h"

using namespace ratking;
using namespace ratking::campaign;

/// Duels that a script starts.
class DuelStoryTest : public QObject {
    Q_OBJECT

    using Does = duel::Command::Kind;

    static content::Content tournament(const std::string& rival)
    {
        return test::Edited()
            .open("<<duel " + rival + ">>\n<<if won_duel()>>\nWon. #line:won\n<<else>>\n"
                  + "Lost. #line:lost\n<<endif>>\n<<duel housemaids>>")
            .load();
    }

    static std::string lastLine(const Playthrough& game)
    {
        return std::get<story::Line>(game.conversation()->said.back()).id;
    }

private slots:
    void theScriptGoesOnFromADefeatAndTheAbilitiesAreKept()
    {
        const content::Content content = tournament("housemaids");
        const test::Game game = test::newGame(content);
        QCOMPARE(game->activity(), Activity::Duelling);
        QCOMPARE(game->music(), "duel");
        QVERIFY(game->apply(Advance{}).refusal);
        game->apply(duel::Command{Does::Assign, 4, "hedgehog"});
        game->apply(duel::Command{Does::Begin});
        game->apply(duel::Command{Does::Concede});
        QVERIFY(game->apply(Advance{}).worthSaving);
        QCOMPARE(lastLine(*game), "line:lost");
        QVERIFY(game->apply(duel::Command{Does::Begin}).refusal);

        game->apply(Advance{});
        QCOMPARE(abilityIdsOf(content.duels, game->match()->party())[4], "hedgehog");
        QVERIFY(test::playUntil(*game, Activity::Exploring, lab::BotKind::Planner));
        QVERIFY(game->state().wonDuel);
        QCOMPARE(test::reloaded(*game)->state(), game->state());
    }

    void botsCanWin()
    {
        const content::Content regular = tournament("groundsmen");
        const test::Game planned = test::newGame(regular);
        QVERIFY(test::playUntil(*planned, Activity::Talking, lab::BotKind::Planner));
        QCOMPARE(lastLine(*planned), "line:won");

        const content::Content champion = tournament("night_shift");
        const test::Game mashed = test::newGame(champion, battle::Difficulty::Easy);
        QVERIFY(test::playUntil(*mashed, Activity::Talking, lab::BotKind::Mash));
        QCOMPARE(lastLine(*mashed), "line:won");
    }

    void aSaveInMidCastGoesOnTheSameWay()
    {
        const content::Content content = tournament("groundsmen");
        const test::Game game = test::newGame(content);
        QVERIFY(test::playUntil(*game, [](const Playthrough& now) {
            const duel::Duel& duel = now.match()->duel();
            return duel.now() > 400 && duel.castOf(battle::Side::Party);
        }));
        QVERIFY(game->sinceCheckpoint().size() < 100);
        game->apply(SetDifficulty{battle::Difficulty::Easy});

        const test::Game loaded = test::reloaded(*game);
        QCOMPARE(loaded->match()->target(), game->match()->target());
        for (Playthrough* either : {game.get(), loaded.get()})
            either->apply(duel::Command{Does::Wait, 300});
        QCOMPARE(loaded->match()->duel().board(), game->match()->duel().board());
        QCOMPARE(loaded->match()->duel().board().handicap.damageToParty, 60);
        QCOMPARE(saveGame(*loaded), saveGame(*game));
    }

    void anUnknownRivalIsReported()
    {
        const std::string said = test::Edited().open("<<duel housemaid>>").problems();
        QVERIFY2(said.find("no rival 'housemaid' (did you mean 'housemaids'?)")
                     != std::string::npos,
                 said.c_str());
    }
};

RATKING_TEST(DuelStoryTest)

#include "duel_story_test.moc"
