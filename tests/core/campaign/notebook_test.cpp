#include "core/campaign/ending.h"
#include "core/campaign/recall.h"
#include "core/campaign/save.h"
#include "tests/core/campaign/playing.h"
#include "tests/support/edited.h"
#include "tests/support/shipped.h"
#include "tests/support/suite.h"

using namespace ratking;
using namespace ratking::campaign;
using battle::Difficulty;

class NotebookTest : public QObject {
    Q_OBJECT

    static std::ptrdiff_t strikesIn(const std::vector<story::Line>& lines)
    {
        std::ptrdiff_t strikes = 0;
        for (const story::Line& line : lines)
            strikes += QString::fromStdString(line.pattern).count("[struck]");
        return strikes;
    }

private slots:
    void aClueIsAnnouncedOnceAndCanBeAskedAfter()
    {
        const content::Content content =
            test::Edited()
                .open("<<clue the_stilts>>\n<<clue the_stilts>>\n<<notebook>>\n"
                      "{clues_found()} {has_clue(\"the_stilts\")} {has_clue(\"last_thunder\")}"
                      " #line:test_1")
                .load();
        const test::Game game = test::newGame(content);
        QCOMPARE(std::get<Notice>(game->conversation()->said.back()).thing, "the_stilts");
        QVERIFY(game->apply(Advance{}).opensNotebook);
        const auto& told = std::get<story::Line>(game->conversation()->said.back()).substitutions;
        QCOMPARE(QString::fromStdString(told[0] + told[1] + told[2]).toLower(), "1truefalse");
    }

    void onlyTwoFacesThatWereMetCanBeMarked()
    {
        const test::Game game = test::gameAt("notebook", Difficulty::Easy);
        const State before = game->state();
        QVERIFY(game->apply(Pencil{{"stoker", "general"}, PencilMark::Same}).refusal);
        QVERIFY(game->apply(Pencil{{"general", "clerk"}, PencilMark::Same}).refusal);
        QVERIFY(game->state() == before);

        // It is wrong, and that is the player's business.
        QVERIFY(!game->apply(Pencil{{"clerk", "general"}, PencilMark::Same}).refusal);
        QCOMPARE(game->state().notebook.markOn({"clerk", "general"}), PencilMark::Same);
        game->apply(Pencil{{"clerk", "general"}, PencilMark::None});
        QVERIFY(game->state() == before);
    }

    void cluesAndMarksSurviveASaveInAConversationAndAfterIt()
    {
        test::Game game = test::gameAt("notebook", Difficulty::Easy);
        game->apply(Pencil{{"clerk", "general"}, PencilMark::Not});
        test::answer(*game, "line:rehearsed_mystery_030");
        game->apply(Pencil{{"stoker", "general"}, PencilMark::Same});
        const Notebook notebook = game->state().notebook;
        QCOMPARE(notebook.clues.size(), 4U);
        QCOMPARE(notebook.marks.size(), 2U);

        game = test::reloaded(*game);
        QCOMPARE(game->activity(), Activity::Talking);
        QVERIFY(game->state().notebook == notebook);
        QVERIFY(test::playUntil(*game, Activity::Exploring));
        QVERIFY(test::reloaded(*game)->state().notebook == notebook);
    }

    void aLostBattleRubsNothingOut()
    {
        State state = test::gameAt("encounter:night_porter", Difficulty::Intended)->checkpoint();
        state.notebook.write("the_stilts");
        Playthrough game(test::shipped(), state);
        QVERIFY(test::playUntil(game, Activity::Fighting));
        QVERIFY(!game.apply(Pencil{{"clerk", "tall_man"}, PencilMark::Not}).refusal);
        test::lose(game);
        QCOMPARE(game.state().notebook.markOn({"clerk", "tall_man"}), PencilMark::Not);
    }

    void theMemoryComesBackPartByPart()
    {
        State state = Playthrough::newGame(test::shipped(), 1, Difficulty::Easy);
        QVERIFY(recall(state, test::shipped()).empty());
        std::ptrdiff_t strikes = std::numeric_limits<std::ptrdiff_t>::max();
        for (const char* part :
             {"$knows_errand", "$knows_break", "$knows_shut", "$knows_offer", "$knows_word"}) {
            state.memory.variables[part] = true;
            const std::vector<story::Line> lines = recall(state, test::shipped());
            QCOMPARE(lines.size(), 12U);
            QVERIFY(strikesIn(lines) < strikes);
            strikes = strikesIn(lines);
        }
        QCOMPARE(strikes, 0);
    }

    void theSecondTimeTheMemoryIsWholeFromTheStart()
    {
        State state = Playthrough::newGame(test::shipped(), 1, Difficulty::Easy);
        state.secondTime = true;
        const std::vector<story::Line> lines = recall(state, test::shipped());
        QCOMPARE(lines.size(), 12U);
        for (const story::Line& line : lines)
            QCOMPARE(std::ranges::count(line.tags, wholeTag), 1);
    }
};

RATKING_TEST(NotebookTest)
#include "notebook_test.moc"
