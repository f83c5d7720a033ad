#include "core/campaign/save.h"
#include "tests/core/campaign/playing.h"
#include "tests/support/edited.h"
#include "tests/support/shipped.h"
#include "tests/support/suite.h"

namespace ratking::test {

using campaign::Activity;
using campaign::Advance;

class HistoryTest : public QObject {
    Q_OBJECT

    static QString told(const campaign::History& history)
    {
        QStringList words;
        for (const campaign::Conversation::Remark& remark : history) {
            if (const auto* line = std::get_if<story::Line>(&remark))
                words << QString::fromStdString(line->pattern);
            else if (const auto* reply = std::get_if<campaign::Reply>(&remark))
                words << '>' + QString::fromStdString(reply->line.pattern);
            else
                words << '!' + QString::fromStdString(std::get<campaign::Notice>(remark).thing);
        }
        return words.join(' ');
    }

private slots:
    void aSaveHoldsTheHistoryByIdAndDropsWhatIsGone()
    {
        const std::string rest =
            "\n-> Yes #line:yes\n<<give_orb ring_and_run wren>>\n{1 + 1} #line:sum";
        const content::Content before = Edited().open("Old #line:a\nCut #line:cut" + rest).load();
        const content::Content after = Edited().open("New #line:a" + rest).load();
        const Game game = newGame(before);
        QVERIFY(playUntil(*game, Activity::Exploring));
        const std::string save = saveGame(*game);
        QVERIFY(!QString::fromStdString(save).contains("Old"));

        Diagnostics problems;
        const auto loaded = campaign::loadGame({"save", save}, after, problems);
        QCOMPARE(english(problems), "");
        const campaign::History history = loaded.value().game->history();
        QCOMPARE(told(history), "New >Yes !ring_and_run {0}");
        QVERIFY(std::get<story::Line>(history.back()).substitutions.at(0) == "2");
    }

    void theHistoryIsBounded()
    {
        const content::Content content =
            Edited().open(QString("More\n").repeated(230).toStdString()).load();
        const Game game = newGame(content);
        QVERIFY(playUntil(*game, Activity::Exploring));
        QCOMPARE(reloaded(*game)->history().size(), campaign::longestHistory);
    }

    void rollingBackUndoesEveryPageOfTheFirstChapter()
    {
        const Game game = newGame(firstChapter(), battle::Difficulty::Easy);
        lab::Traveller bot(lab::BotKind::Mash, 1, lab::Optional::Skipped);
        int undone = 0;
        while (game->activity() != Activity::Finished) {
            const campaign::Command command = bot.next(*game);
            if (game->conversation() && !game->conversation()->staging) {
                const campaign::State state = game->state();
                const QString history = told(game->history());
                game->apply(command);
                if (!game->rollBack())
                    continue;
                QVERIFY(game->state() == state);
                QCOMPARE(told(game->history()), history);
                ++undone;
            }
            game->apply(command);
        }
        QVERIFY(undone > 50);
    }

    void rollingBackStopsAtABattleAndKeepsTheDifficulty()
    {
        const content::Content content =
            Edited().open("Before\n<<battle drive_rats>>\nAfter\nLater").load();
        const Game game = newGame(content, battle::Difficulty::Easy);
        QVERIFY(playUntil(*game, Activity::Fighting));
        QVERIFY(!game->rollBack());
        QVERIFY(playUntil(*game, [](const campaign::Playthrough& now) {
            return told(now.history()).endsWith("After");
        }));
        QVERIFY(!game->rollBack());

        game->apply(Advance{});
        game->apply(campaign::SetDifficulty{battle::Difficulty::Intended});
        QVERIFY(game->rollBack());
        QVERIFY(told(game->history()).endsWith("After"));
        QCOMPARE(game->state().battlesWon, 1);
        QCOMPARE(game->state().difficulty, battle::Difficulty::Intended);
        QVERIFY(!game->rollBack());
    }

    void rollingBackInABattleUndoesWhatTheTalkDidToIt()
    {
        const Game game = gameAt("encounter:night_porter", battle::Difficulty::Intended);
        const battle::Slot porter{3};
        playTurn(*game, {"talk", "guard"});
        QVERIFY(!game->canRollBack());
        answer(*game, "lodge_490"); // It reveals his numbers, after a line.
        QVERIFY(game->rollBack());
        answer(*game, "lodge_510");
        QVERIFY(playUntil(*game, Activity::Fighting));
        QVERIFY(!game->rollBack());

        const battle::Observation seen = game->fight()->observation();
        QCOMPARE(seen.estimate().turn, 2);
        QCOMPARE(seen.estimate()[porter].levels[battle::Stat::Speed], -1);
        QVERIFY(!seen.hp(porter));
        QVERIFY(reloaded(*game)->fight()->observation() == seen);
    }
};

RATKING_TEST(HistoryTest)

} // namespace ratking::test

#include "history_test.moc"
