#include "core/campaign/doom.h"
#include "core/campaign/ending.h"
#include "core/campaign/save.h"
#include "tests/core/campaign/playing.h"
#include "tests/support/edited.h"
#include "tests/support/shipped.h"
#include "tests/support/suite.h"
#include "ui/storage/files.h"

#include <QDir>
#include <QRegularExpression>

using namespace ratking;
using namespace ratking::campaign;
using battle::Difficulty;

class SaveTest : public QObject {
    Q_OBJECT

private slots:
    void aSaveMadeAnywhereGoesOnIdentically()
    {
        const test::Game game = test::newGame(test::shipped(), Difficulty::Easy);
        lab::Traveller bot(lab::BotKind::Mash, 1, lab::Optional::Skipped);
        test::Game copy;
        std::set<Activity> savedIn;
        for (int step = 0; game->activity() != Activity::Finished; ++step) {
            QVERIFY(step < 1'000'000);
            // A walk under way is not saved: a loaded party stands on its last cell.
            const bool due = step % (game->state().chapter == "mansion" ? 11 : 97) == 0
                             || !savedIn.contains(game->activity());
            if (due && game->walk().awaitsOrders(game->progress())) {
                // Too slow for every step, and what has once come apart stays apart.
                QVERIFY(!copy || copy->state() == game->state());
                LoadedGame loaded = load(saveGame(*game));
                QVERIFY(!loaded.resumedEarlier);
                copy = std::move(loaded.game);
                savedIn.insert(game->activity());
            }
            const Command command = bot.next(*game);
            QCOMPARE(copy->apply(command).refusal, game->apply(command).refusal);
            QVERIFY(copy->state().tableau == game->state().tableau);
            QVERIFY(!game->fight() || copy->fight()->observation() == game->fight()->observation());
        }
        QVERIFY(copy->state() == game->state());
        // Whether it also loses a battle, or enters the tournament, is up to the dice.
        QVERIFY(std::ranges::includes(
            savedIn, std::set{Activity::Exploring, Activity::Talking, Activity::Fighting}));
    }

    void aLostBattleIsDoomedUntilItIsRetried()
    {
        const test::Game game = test::gameAt("encounter:night_porter", Difficulty::Intended);
        QVERIFY(!isDoomed(*game));
        QVERIFY(test::playUntil(*game, isDoomed));
        QCOMPARE(game->activity(), Activity::Fighting); // The last turn is still being shown.
        const test::Game again = test::reloaded(*retried(*game));
        QVERIFY(!isDoomed(*again));
        QCOMPARE(again->fight()->observation().estimate().turn, 1);
    }

    void aSaveKeepsADefeatAndASwitchOfDifficulty()
    {
        const test::Game game = test::gameAt("encounter:night_porter", Difficulty::Intended);
        QVERIFY(test::playUntil(*game, Activity::Defeated));
        game->apply(SetDifficulty{Difficulty::Easy});
        const LoadedGame loaded = load(saveGame(*game));
        QCOMPARE(loaded.game->activity(), Activity::Defeated);
        QCOMPARE(loaded.game->state().difficulty, Difficulty::Easy);
    }

    void anEditedSceneResumesAtItsStartAndSaysSo()
    {
        const content::Content before = test::Edited().open("A #line:a\nB #line:b").load();
        const content::Content after =
            test::Edited().open("New #line:n\nA #line:a\nB #line:b").load();
        const test::Game game = test::newGame(before);
        game->apply(Advance{});
        const LoadedGame loaded = load(saveGame(*game), after);
        QVERIFY(loaded.resumedEarlier);
        QCOMPARE(loaded.game->conversation()->said.size(), 1);
    }

    void aVanishedRoomPutsThePartyAtTheChaptersStart()
    {
        QString save =
            QString::fromStdString(saveGame(*test::gameAt("room:hall", Difficulty::Easy)));
        save.replace(R"("room": "hall")", R"("room": "attic")");
        QCOMPARE(load(save.toStdString()).game->state().room, "gatehouse");
    }

    void aFinishedSaveGoesOnIntoAChapterAddedLater()
    {
        const content::Content after = test::Edited().open("<<end_chapter>>").load();
        content::Content before = after;
        before.chapters.resize(1);
        const test::Game game = test::newGame(before);
        QCOMPARE(game->activity(), Activity::Finished);
        const LoadedGame loaded = load(saveGame(*game), after);
        QCOMPARE(loaded.game->state().chapter, after.chapters.at(1).id);
        QVERIFY(!loaded.resumedEarlier);
    }

    void keptSavesStillPlayToTheEnd_data()
    {
        QTest::addColumn<QString>("path");
        for (const QFileInfo& file :
             QDir(test::sourcePath("tests/core/campaign/saves")).entryInfoList(QDir::Files))
            QTest::newRow(qPrintable(file.baseName())) << file.filePath();
    }

    void keptSavesStillPlayToTheEnd()
    {
        QFETCH(const QString, path);
        Diagnostics problems;
        const std::string bytes = ui::readFile(path, problems).value().bytes;
        for (const content::Content* content : {&test::shipped(), &rewritten()}) {
            const test::Game game = load(bytes, *content).game;
            game->apply(SetDifficulty{Difficulty::Easy});
            QVERIFY(test::playUntil(*game, Activity::Finished));
            QVERIFY(!endingOf(game->state(), *content).empty());
        }
    }

    void namesTheLineOfAFault_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("cause");
        QTest::newRow("newer") << R"("version": 1)"
                               << R"("version": 99)"
                               << "from a newer version";
        QTest::newRow("syntax") << R"("goal":)"
                                << R"("goal")"
                                << "not valid JSON";
        QTest::newRow("member") << R"("id": "wren")"
                                << R"("id": "wern")"
                                << "did you mean 'wren'";
        QTest::newRow("orb") << R"("move": "swipe")"
                             << R"("move": "guard")"
                             << "does not have";
        QTest::newRow("count") << R"("battles_won": 0)"
                               << R"("battles_won": -1)"
                               << "whole number";
        QTest::newRow("seed") << R"("seed": "1")"
                              << R"("seed": "1x")"
                              << "is not a seed";
        QTest::newRow("command") << R"("advance")"
                                 << R"("dance")"
                                 << "is not a command";
    }

    void namesTheLineOfAFault()
    {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, cause);
        const test::Game game = test::newGame(test::shipped());
        game->apply(Advance{});
        QString save = QString::fromStdString(saveGame(*game));
        const qsizetype at = save.indexOf(from);
        QVERIFY(at >= 0);
        const QString message = refusalOf(save.replace(at, from.size(), to).toStdString());
        QVERIFY2(message.startsWith(QString("save:%1: ").arg(save.left(at).count('\n') + 1))
                     && message.contains(cause),
                 qPrintable(message));
    }

    void refusesWhatIsNoSave()
    {
        QCOMPARE(refusalOf(""), "save:1: the file is empty");
        QCOMPARE(refusalOf("{\n\"format\": \"rat"), "save:2: the file ends too soon");
        QCOMPARE(refusalOf("[1, 2]"), "save:1: this is not a Ratking save");
        QCOMPARE(refusalOf(std::string(100'000, '[')), "save:1: this is nested too deeply");
    }

    void aDamagedSaveIsRefusedWithAReasonOrPlays()
    {
        const test::Game game = test::gameAt("encounter:hall_dusters", Difficulty::Easy);
        test::confirmTurn(*game);
        const std::string whole = saveGame(*game);
        Dice dice(1);
        for (int i = 0; i < 500; ++i) {
            std::string damaged = whole;
            damaged[dice.below(whole.size())] = "09\"{}[],:ax- "[dice.below(13)];
            Diagnostics problems;
            const auto loaded =
                loadGame({"save", damaged}, test::shipped(), problems, Audience::None);
            QCOMPARE(problems.size(), loaded ? 0 : 1);
            QVERIFY(!loaded || !loaded->game->state().party.empty());
        }
    }

private:
    /// The campaign with a new line at the top of every node, and every room moved down a row.
    static const content::Content& rewritten()
    {
        static const content::Content content = [] {
            const QRegularExpression firstRow("grid = '''\n(.*)\n");
            test::Edited edited;
            for (const auto& [path, file] : test::shippedFiles().sources) {
                QString text = QString::fromStdString(file.bytes);
                if (path.ends_with(".yarn"))
                    text.replace("\n---\n", "\n---\nA line that is new.\n");
                else if (const auto grid = firstRow.match(text); grid.hasMatch())
                    text.insert(grid.capturedStart(1), QString(grid.capturedLength(1), '#') + '\n');
                edited.write(path, text.toStdString());
            }
            return edited.load();
        }();
        return content;
    }

    static LoadedGame load(const std::string& bytes,
                           const content::Content& content = test::shipped())
    {
        Diagnostics problems;
        std::optional<LoadedGame> loaded =
            loadGame({"save", bytes}, content, problems, Audience::None);
        if (!loaded)
            qFatal("%s", qPrintable(test::english(problems)));
        return std::move(*loaded);
    }

    static QString refusalOf(const std::string& bytes)
    {
        Diagnostics problems;
        return loadGame({"save", bytes}, test::shipped(), problems) ? QString()
                                                                    : test::english(problems);
    }
};

RATKING_TEST(SaveTest)
#include "save_test.moc"
