#include "tests/ui/window/virtual_pad.h"
#include "ui/journal/notebook_models.h"
#include "ui/story/dialogue_view.h"

#include <QAbstractItemModelTester>
#include <QHeaderView>
#include <QListView>
#include <QTableView>

using namespace ratking;
using campaign::PencilMark;
using test::Sitting;

class NotebookPageTest : public QObject {
    Q_OBJECT

    static QTableView& table(const Sitting& sitting, const QString& name)
    {
        return *sitting.window.stage().front()->findChild<QTableView*>(name);
    }

    static void readOn(const Sitting& sitting)
    {
        sitting.frontAs<ui::DialogueView>()->settle();
        sitting.press(Qt::Key_Return);
    }

    /// The script opens it after its first line.
    static void openFromTheScript(Sitting& sitting)
    {
        sitting.window.director().jumpTo("notebook");
        readOn(sitting);
    }

private slots:
    void itShowsOnlyWhatWasFound()
    {
        const QTemporaryDir data;
        Sitting sitting(data);
        openFromTheScript(sitting);
        QCOMPARE(sitting.front(), "notebook");
        for (const auto* view : sitting.window.stage().front()->findChildren<QAbstractItemView*>())
            const QAbstractItemModelTester tester(view->model());

        const QAbstractItemModel& times = *table(sitting, "timetable").model();
        QStringList rows;
        for (int row = 0; row < times.rowCount(); ++row) {
            rows << times.headerData(row, Qt::Vertical).toString();
            for (int column = 0; column < times.columnCount(); ++column)
                rows.last() += '|' + times.index(row, column).data().toString();
        }
        QCOMPARE(rows, QStringList({"Clerk|Stage door||", "Housemaid||The wings|", "|||",
                                    "The General|The flies|The bar|", "A Tall Man|||", "|||"}));
        QVERIFY(times.headerData(2, Qt::Horizontal, ui::FindingsModel::DeathRole).toBool());
        QCOMPARE(sitting.rows().model()->rowCount(), 3);
        QVERIFY(sitting.game().state().notebook.marks.empty());
    }

    void keysAlonePencilAndComeBackToTheAccusation()
    {
        const QTemporaryDir data;
        Sitting sitting(data);
        openFromTheScript(sitting);
        sitting.press(Qt::Key_Escape);
        readOn(sitting);
        QVERIFY(!sitting.game().conversation()->options.empty());

        for (const Qt::Key key : {Qt::Key_J, Qt::Key_Return, Qt::Key_Down, Qt::Key_Right,
                                  Qt::Key_Return, Qt::Key_Return, Qt::Key_Right, Qt::Key_Return})
            sitting.press(key);
        const campaign::Notebook& notebook = sitting.game().state().notebook;
        QCOMPARE(notebook.markOn({"clerk", "general"}), PencilMark::Not);
        QCOMPARE(notebook.markOn({"duster", "tall_man"}), PencilMark::Same);
        QCOMPARE(notebook.marks.size(), 2U);
        QCOMPARE(sitting.sounds.last(), "refuse");

        sitting.press(Qt::Key_Tab);
        QVERIFY(sitting.rows().isVisible() && !table(sitting, "timetable").isVisible());
        sitting.press(Qt::Key_J);
        sitting.press(Qt::Key_1);
        QVERIFY(notebook.has("last_thunder"));
    }

    void theMouseAloneDoesAsMuch()
    {
        const QTemporaryDir data;
        Sitting sitting(data);
        openFromTheScript(sitting);
        sitting.clickButton("backButton");
        sitting.clickButton("notebookButton");
        const QTableView& grid = table(sitting, "pairings");
        sitting.click(*grid.viewport(), grid.visualRect(grid.model()->index(1, 0)).center());
        QCOMPARE(sitting.game().state().notebook.markOn({"duster", "general"}), PencilMark::Not);

        const QHeaderView& names = *table(sitting, "timetable").verticalHeader();
        sitting.click(*names.viewport(), {20, names.sectionViewportPosition(4) + 10});
        QCOMPARE(grid.currentIndex(), grid.model()->index(1, 1));
        sitting.clickButton("turnButton");
        sitting.clickRow(sitting.rows(), 2);
        QCOMPARE(grid.currentIndex(), grid.model()->index(0, 0));
    }

    void aPadAloneDoesToo()
    {
        using enum ui::PadButton;
        const QTemporaryDir data;
        Sitting sitting(data);
        openFromTheScript(sitting);
        const test::VirtualPad pad(sitting);
        for (const ui::PadButton button : {B, Y, Down, A, RightShoulder})
            pad.press(button);
        QCOMPARE(sitting.game().state().notebook.markOn({"duster", "general"}), PencilMark::Not);
        QVERIFY(sitting.rows().isVisible() && !table(sitting, "timetable").isVisible());
    }

    void theJournalHasItsLaterPagesOnlyOnceThereIsSomethingOnThem()
    {
        const QTemporaryDir data;
        Sitting sitting(data);
        QVERIFY(sitting.window.director().jumpTo("node:Opening"));
        sitting.press(Qt::Key_P);
        sitting.choose({"journal"});
        sitting.press(Qt::Key_Left);
        QVERIFY(sitting.rowIds().isEmpty()); // The bestiary.

        QVERIFY(sitting.window.director().jumpTo("journal-story"));
        sitting.press(Qt::Key_Left);
        QCOMPARE(sitting.row("line:recalled_084").data().toString(), "You … let me out. … …");

        openFromTheScript(sitting);
        sitting.press(Qt::Key_Escape);
        sitting.press(Qt::Key_P);
        sitting.choose({"journal"});
        sitting.press(Qt::Key_Left);
        sitting.choose({"open"});
        QCOMPARE(sitting.front(), "notebook");
    }
};

RATKING_TEST(NotebookPageTest)
#include "notebook_page_test.moc"
