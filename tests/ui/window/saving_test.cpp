#include "tests/ui/window/sitting.h"
#include "ui/menus/save_list.h"
#include "ui/storage/files.h"
#include "ui/story/dialogue_view.h"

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
