#include "tests/support/mishaps.h"
#include "tests/ui/window/sitting.h"
#include "ui/menus/recap_page.h"
#include "ui/menus/save_list.h"
#include "ui/storage/files.h"
#include "ui/story/dialogue_view.h"
#include "ui/text/words.h"

namespace ratking::test {
namespace {

void startNewGame(Sitting& sitting)
{
    sitting.window.settings().change({.textSpeed = ui::TextSpeed::Instant});
    sitting.choose({"new-game", "go-on", "easy", "begin"});
}

QByteArray bytesOf(const QString& path)
{
    Diagnostics problems;
    return QByteArray::fromStdString(ui::readFile(path, problems).value_or(SourceFile()).bytes);
}

void put(const QString& path, const QByteArray& bytes)
{
    Diagnostics problems;
    QVERIFY(QFileInfo(path).dir().mkpath("."));
    QVERIFY(ui::writeFile(path, bytes, problems));
}

QStringList historyOf(const Sitting& sitting)
{
    const auto* model =
        sitting.frontAs<ui::DialogueView>()->findChild<QListView*>("history")->model();
    QStringList lines;
    for (int row = 0; row < model->rowCount(); ++row)
        lines << model->index(row, 0).data().toString();
    return lines;
}

/// Goes on from a scene as if it had been played up to, so that it autosaves.
void resumeAt(Sitting& sitting, const std::string& scene, int secondsPlayed = 0)
{
    static lab::SceneFinder scenes(shipped());
    const campaign::State state = scenes.stateAt(scene, battle::Difficulty::Intended).value();
    sitting.window.director().resume(
        {std::make_unique<campaign::Playthrough>(shipped(), state), false, secondsPlayed});
}

QString toastOf(const Sitting& sitting)
{
    return sitting.window.stage().toast().text();
}

} // namespace

class SavingTest : public QObject {
    Q_OBJECT

private slots:
    void aConversationGoesOnWhereTheWindowWasClosed()
    {
        const QTemporaryDir data;
        QStringList history;
        {
            Sitting sitting(data);
            startNewGame(sitting);
            for (int i = 0; i < 40 && sitting.game().conversation()->options.empty(); ++i)
                sitting.press(Qt::Key_Return);
            history = historyOf(sitting);
            QVERIFY(sitting.window.close());
        }
        Sitting sitting(data);
        sitting.choose({"continue"});
        QVERIFY(history.size() > 1);
        QCOMPARE(historyOf(sitting), history);
        QCOMPARE(sitting.frontAs<ui::DialogueView>()->awaiting(),
                 ui::DialogueView::Awaiting::Choice);
        sitting.press(Qt::Key_1);

        history = historyOf(sitting);
        sitting.press(Qt::Key_P);
        sitting.choose({"title", "continue"});
        QCOMPARE(historyOf(sitting), history);
    }

    void aUsedSlotIsReplacedOnlyAfterAsking()
    {
        const QTemporaryDir data;
        const QString path = data.filePath("saves/slot-2.json");
        Sitting sitting(data);
        startNewGame(sitting);
        sitting.press(Qt::Key_P);
        sitting.choose({"save", "slot-2"});
        QCOMPARE(sitting.window.stage().toast().text(), "Saved in slot 2");
        const QByteArray first = bytesOf(path);

        sitting.choose({"difficulty", "intended", "save", "slot-2"});
        QCOMPARE(sitting.front(), "overwrite");
        sitting.press(Qt::Key_Return);
        QCOMPARE(bytesOf(path), first);
        QCOMPARE(sitting.row("slot-2").data(ui::SaveModel::DetailRole).toString().simplified(),
                 "The Mansion · Easy · In conversation");

        sitting.choose({"slot-2", "replace", "load", "slot-2"});
        QCOMPARE(sitting.game().state().difficulty, battle::Difficulty::Intended);
    }

    void aBrokenSaveIsFlaggedAndTheOthersLoad()
    {
        const QTemporaryDir data;
        Sitting sitting(data);
        startNewGame(sitting);
        sitting.press(Qt::Key_P);
        put(data.filePath("saves/autosave-1.json"), "{\n\"format\": oops");
        sitting.choose({"title", "load"});

        const QString flag = sitting.row("autosave-1").data(ui::SaveModel::DetailRole).toString();
        QVERIFY2(flag.startsWith("autosave-1.json:2"), qPrintable(flag));
        sitting.choose({"autosave-1"});
        QCOMPARE(sitting.front(), "load-failed");
        sitting.choose({"go-on", "autosave-2"});
        QCOMPARE(sitting.front(), "dialogue");
        QCOMPARE(bytesOf(data.filePath("saves/autosave-1.json")), "{\n\"format\": oops");
    }

    void resumingEarlierIsTold()
    {
        const QTemporaryDir data;
        const QString path = data.filePath("saves/autosave-1.json");
        Sitting sitting(data);
        startNewGame(sitting);
        sitting.press(Qt::Key_Return);
        sitting.press(Qt::Key_P);
        sitting.choose({"title"});
        put(path, bytesOf(path).replace("\"at line:", "\"at line:since_cut_"));

        sitting.choose({"continue"});
        QCOMPARE(sitting.front(), "resumed-earlier");
        sitting.choose({"go-on"});
        QCOMPARE(historyOf(sitting).size(), 1);
    }

    void aFailedWriteIsShownAndPlayGoesOn()
    {
        const QTemporaryDir data;
        put(data.filePath("saves"), "a file where the folder should be");
        Sitting sitting(data);
        startNewGame(sitting);
        sitting.press(Qt::Key_P);
        sitting.choose({"save", "slot-1"});
        QCOMPARE(sitting.front(), "save-failed");
        sitting.choose({"go-on"});
        sitting.press(Qt::Key_Escape);

        sitting.choose({"title", "stay", "resume"});
        QCOMPARE(sitting.front(), "dialogue");
        QVERIFY(!sitting.window.close());
        QCOMPARE(sitting.front(), "unsaved");
        sitting.choose({"leave"});
        QVERIFY(!sitting.window.isVisible());
    }

    void aReadOnlyFolderIsReportedAndTheGameStillPlays()
    {
        if (!mishap::available)
            QSKIP("permissions cannot be made to hold here");
        const QTemporaryDir data;
        put(data.filePath("saves/slot-1.json"),
            bytesOf(sourcePath("tests/core/campaign/saves/v1-mansion-finished.json")));
        Sitting sitting(data);
        mishap::withReadOnly(data.filePath("saves"), [&] {
            sitting.choose({"load", "slot-1"});
            QCOMPARE(toastOf(sitting), "You can play, but not save");
            const std::string before = saveGame(sitting.game());
            for (int i = 0; i < 4; ++i)
                sitting.press(Qt::Key_Return);
            QVERIFY(saveGame(sitting.game()) != before);
            sitting.press(Qt::Key_F5);
            QCOMPARE(toastOf(sitting), "The quick save failed");
        });
    }

    void aSecondCopyIsToldThatItCannotSave()
    {
        const QTemporaryDir data;
        Sitting first(data);
        startNewGame(first);
        Sitting second(data);
        startNewGame(second);
        QCOMPARE(toastOf(second), "You can play, but not save");
        QVERIFY(!second.window.close());
        QCOMPARE(second.front(), "unsaved");
        QVERIFY(first.window.close());
    }

    void damagedSettingsAreNoticed()
    {
        const QTemporaryDir data;
        put(data.filePath("settings.ini"), "[sound]\nmus");
        QCOMPARE(toastOf(Sitting(data)), "Damaged settings were set aside");
        QCOMPARE(toastOf(Sitting(data)), "");
    }

    void aLostBattleIsAutosavedAsItBeginsAgain()
    {
        const QTemporaryDir data;
        Sitting sitting(data);
        QVERIFY(sitting.window.director().jumpTo("defeat"));
        sitting.press(Qt::Key_F5); // A game that is loaded autosaves, as a jump does not.
        sitting.press(Qt::Key_F9);
        QCOMPARE(sitting.front(), "defeat");
        const std::string encounter = sitting.game().encounter();
        sitting.choose({"title", "continue", "go-on"});
        QCOMPARE(sitting.game().activity(), campaign::Activity::Fighting);
        QCOMPARE(sitting.game().encounter(), encounter);
        QCOMPARE(sitting.game().fight()->observation().estimate().turn, 1);
    }

    void aSlotShowsItsPictureAndPlayTime()
    {
        const QTemporaryDir data;
        put(data.filePath("saves/slot-2.json"),
            bytesOf(sourcePath("tests/core/campaign/saves/v1-mansion-finished.json")));
        Sitting sitting(data);
        resumeAt(sitting, "room:drive", 3720);
        sitting.press(Qt::Key_P);
        const QImage seen = sitting.window.stage().picture().toImage();
        sitting.choose({"save", "slot-1", "load"});

        const QModelIndex made = sitting.row("slot-1");
        const QImage thumbnail = made.data(Qt::DecorationRole).value<QPixmap>().toImage();
        QCOMPARE(thumbnail.convertedTo(QImage::Format_RGB32),
                 seen.scaledToWidth(thumbnail.width(), Qt::SmoothTransformation)
                     .convertedTo(QImage::Format_RGB32));
        QCOMPARE(made.data(ui::SaveModel::PlayedRole), "1 h 2 min played");
        QVERIFY(made.data(ui::SaveModel::DetailRole).toString().contains("Intended"));

        const QModelIndex old = sitting.row("slot-2");
        QVERIFY(old.data(Qt::DecorationRole).value<QPixmap>().isNull());
        QVERIFY(!old.data(ui::SaveModel::BackdropRole).toString().isEmpty());
        QCOMPARE(old.data(ui::SaveModel::PlayedRole), "");
    }

    void playTimeLeavesOutThePauses()
    {
        using namespace std::chrono_literals;
        const ui::PlayClock::Time start;
        ui::PlayClock clock(100);
        clock.setRunning(true, start);
        clock.setRunning(true, start + 2500ms);
        clock.setRunning(false, start + 5s);
        QCOMPARE(clock.seconds(start + 1h), 105);
        clock.setRunning(true, start + 1h);
        QCOMPARE(clock.seconds(start + 1h + 7s), 112);
    }

    void quickSaveAndLoadWorkOnEveryScreen_data()
    {
        QTest::addColumn<QString>("scene");
        for (const char* scene :
             {"room:drive", "node:Opening", "encounter:drive_rats", "pause", "defeat"})
            QTest::newRow(scene) << scene;
    }

    void quickSaveAndLoadWorkOnEveryScreen()
    {
        QFETCH(const QString, scene);
        const QTemporaryDir data;
        Sitting sitting(data);
        QVERIFY(sitting.window.director().jumpTo(scene));
        sitting.press(Qt::Key_F9);
        QCOMPARE(toastOf(sitting), "There is no quick save yet");
        sitting.press(Qt::Key_F5);
        QCOMPARE(toastOf(sitting), "Quick save made");
        sitting.window.director().play()->setDifficulty(battle::Difficulty::Easy);
        sitting.press(Qt::Key_F9);
        QCOMPARE(toastOf(sitting), "Quick save loaded");
        QCOMPARE(sitting.game().state().difficulty, battle::Difficulty::Intended);
    }

    void aQuickLoadDoesNotEndWhatCannotBeSaved()
    {
        const QTemporaryDir data;
        Sitting sitting(data);
        resumeAt(sitting, "room:drive");
        sitting.press(Qt::Key_F5);
        QVERIFY(sitting.window.director().jumpTo("duel"));
        sitting.press(Qt::Key_F9);
        QCOMPARE(sitting.front(), "duel");
    }

    void aQuickLoadKeepsWhatItLeaves()
    {
        const QTemporaryDir data;
        Sitting sitting(data);
        resumeAt(sitting, "room:drive");
        sitting.press(Qt::Key_F5);
        sitting.window.director().play()->setDifficulty(battle::Difficulty::Easy);
        sitting.press(Qt::Key_F9);
        sitting.press(Qt::Key_P);
        sitting.choose({"load", "autosave-1"});
        QCOMPARE(sitting.game().state().difficulty, battle::Difficulty::Easy);
    }

    void continueRecallsTheStoryAndTheGoal()
    {
        const QTemporaryDir data;
        Sitting sitting(data);
        resumeAt(sitting, "room:cloakroom");
        sitting.press(Qt::Key_P);
        sitting.choose({"title", "continue"});
        QCOMPARE(sitting.front(), "recap");
        const campaign::State& state = sitting.game().state();
        const ui::Words words(shipped().texts);
        const ui::RecapPage::Recap recap = sitting.frontAs<ui::RecapPage>()->recap();
        QCOMPARE(recap.goal, words.name("goal", state.goal));
        QCOMPARE(recap.events.size(), 3);
        QCOMPARE(recap.events.last(), words.name("recap", state.recaps.back()));

        sitting.choose({"journal"});
        sitting.press(Qt::Key_Escape);
        sitting.clickRow(sitting.rows(), 0);
        QVERIFY(sitting.window.stage().pages().isEmpty());
    }

    void aJumpNeverAutosaves()
    {
        const QTemporaryDir data;
        Sitting sitting(data);
        QVERIFY(sitting.window.director().jumpTo("room:drive"));
        sitting.press(Qt::Key_P);
        sitting.choose({"title"});
        sitting.window.director().playScenario(shippedScenario("combo"));
        sitting.press(Qt::Key_P);
        QVERIFY(!sitting.rowIds().contains("save"));
        sitting.choose({"quit"});
        QVERIFY(!sitting.window.isVisible());
        QVERIFY(QDir(data.path()).isEmpty());
    }
};

RATKING_TEST(SavingTest)

} // namespace ratking::test

#include "saving_test.moc"
