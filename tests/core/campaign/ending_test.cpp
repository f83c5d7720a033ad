#include "core/campaign/ending.h"

#include "core/campaign/save.h"
#include "tests/core/campaign/playing.h"
#include "tests/support/edited.h"
#include "tests/support/suite.h"

using namespace ratking;
using namespace ratking::campaign;
using battle::Difficulty;

class EndingTest : public QObject {
    Q_OBJECT

    /// A game in which the party has rested, and then chosen the ending.
    test::Game finishedGame() const
    {
        State state = test::newGame(m_content)->state();
        state.lastRest = Spot{"junction", {2, 3}};
        auto game = std::make_unique<Playthrough>(m_content, state);
        test::playUntil(*game, Activity::Finished);
        return game;
    }

    const content::Content m_content = test::Edited().offerAnEnding().load();

private slots:
    void anEpilogueEndsTheStoryWhateverChaptersFollow()
    {
        const test::Game game = finishedGame();
        QCOMPARE(game->activity(), Activity::Finished);
        QCOMPARE(endingOf(game->state(), m_content), "coda");
        QCOMPARE(game->music(), "credits");
    }

    void afterTheCreditsTheChoiceIsOpenAgain()
    {
        const test::Game game = test::reloaded(*finishedGame());
        game->apply(SetDifficulty{Difficulty::Easy});
        QCOMPARE(game->restTrip(), RestTrip::BeforeTheEnding);
        QVERIFY(!game->apply(GoToRest{}).refusal);

        const State& state = game->state();
        QCOMPARE(game->activity(), Activity::Exploring);
        QCOMPARE(endingOf(state, m_content), "");
        QCOMPARE(state.room, "junction");
        QVERIFY(state.cell == state.lastRest->cell);
        QCOMPARE(state.difficulty, Difficulty::Easy);
        QVERIFY(!state.memory.visits.contains("TestCoda"));
        QVERIFY(test::playUntil(*game, Activity::Finished));
    }

    void aSaveInTheEpilogueIsWhole()
    {
        const test::Game game = finishedGame();
        QVERIFY(test::reloaded(*game)->state() == game->state());
    }

    void anEndingMustBeAnEpilogue()
    {
        const std::string problems =
            test::Edited()
                .offerAnEnding()
                .replace("chapters/coda/story/coda.yarn", "ending coda", "ending code")
                .problems();
        QVERIFY2(problems.find("coda.yarn:4: campaign.toml has no epilogue 'code'")
                     != std::string::npos,
                 problems.c_str());
    }

    void onlyAMemoryIsMadeWholeAndOnlyTheSecondTime()
    {
        const content::Content content =
            test::Edited().open("Now. #line:test_1\n<<mood memory>>\nThen. #line:test_2").load();
        const auto wholeLines = [&](bool secondTime) {
            State state = Playthrough::newGame(content, 1, Difficulty::Easy);
            state.secondTime = secondTime;
            const test::Game game = test::reloaded(Playthrough(content, state));
            game->apply(Advance{});
            std::vector<std::string> ids;
            for (const Conversation::Remark& remark : game->conversation()->said) {
                if (std::ranges::count(std::get<story::Line>(remark).tags, wholeTag) > 0)
                    ids.push_back(std::get<story::Line>(remark).id);
            }
            return ids;
        };
        QVERIFY(wholeLines(false).empty());
        QVERIFY(wholeLines(true) == std::vector<std::string>{"line:test_2"});
    }
};

RATKING_TEST(EndingTest)
#include "ending_test.moc"
