#include "tests/ui/story/conversation.h"
#include "ui/story/history_model.h"

#include <QScrollBar>

using namespace ratking::ui;
using ratking::test::Conversation;
using ratking::test::said;

class HistoryTest : public QObject {
    Q_OBJECT

    static void turnWheel(const Conversation& talk, int notches)
    {
        const QPoint at(640, 300);
        QWidget* under = talk.view.childAt(at);
        QWidget* target = under ? under : talk.view.window();
        QWheelEvent event(target->mapFrom(&talk.view, at), talk.view.mapToGlobal(at), {},
                          {0, 120 * notches}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(target, &event);
    }

private slots:
    void keepsEverythingInOrderAcrossConversations()
    {
        Conversation talk;
        talk.view.showLine({.text = "A knock."});
        talk.view.showLine(said("Odile", "Well?"));
        talk.view.showChoices({{"Yes."}, {"No."}});
        talk.press(Qt::Key_2);
        talk.view.begin("gate");
        talk.view.showNotice("A new orb", "It is warm.", "story/orb");

        using Kind = HistoryModel::Kind;
        QList<Kind> kinds;
        QStringList rows;
        const QAbstractItemModel* model = talk.history->model();
        for (int row = 0; row < model->rowCount(); ++row) {
            const QModelIndex index = model->index(row, 0);
            kinds << index.data(HistoryModel::KindRole).value<Kind>();
            rows << index.data(HistoryModel::HeadingRole).toString() + '|'
                        + index.data().toString();
        }
        QCOMPARE(rows, QStringList({"|A knock.", "Odile|Well?", "|No.", "A new orb|It is warm."}));
        QCOMPARE(kinds, QList({Kind::Narration, Kind::Speech, Kind::Choice, Kind::Notice}));

        talk.view.history().clear();
        QCOMPARE(model->rowCount(), 0);
    }

    void forgetsTheOldest()
    {
        HistoryModel model;
        const QAbstractItemModelTester tester(&model);
        for (int line = 0; line < HistoryModel::capacity + 2; ++line)
            model.addLine(said("Wren", QString::number(line)));
        QCOMPARE(model.rowCount(), HistoryModel::capacity);
        QCOMPARE(model.index(0).data(), "2");
    }

    void opensAtTheEndAndScrollsByKeysAndWheel()
    {
        Conversation talk;
        for (int line = 0; line < 60; ++line)
            talk.view.showLine(said("Wren", "And another thing."));
        turnWheel(talk, 1);
        QVERIFY(talk.history->isVisible());
        const QScrollBar* bar = talk.history->verticalScrollBar();
        const int end = bar->maximum();
        QVERIFY(end > 0);
        QCOMPARE(bar->value(), end);

        talk.press(Qt::Key_Up);
        const int step = end - bar->value();
        QVERIFY(step > 0);
        talk.press(Qt::Key_PageUp);
        QVERIFY(end - bar->value() > 5 * step);
        talk.press(Qt::Key_PageDown);
        talk.press(Qt::Key_Down);
        QCOMPARE(bar->value(), end);
        turnWheel(talk, 1);
        QVERIFY(bar->value() < end);
    }

    void shieldsTheConversationWhileOpen()
    {
        Conversation talk;
        talk.view.showChoices({{"Yes."}, {"No."}});
        const QPoint choice = talk.centreOfChoice(0);
        talk.press(Qt::Key_L);
        talk.press(Qt::Key_1);
        talk.press(Qt::Key_Down);
        talk.click(choice);
        QVERIFY(talk.history->isVisible());
        talk.press(Qt::Key_Escape);
        QVERIFY(!talk.history->isVisible());
        QCOMPARE(talk.choices->currentRow(), -1);
        QCOMPARE(talk.chosen.size(), 0);
    }

    void opensAndClosesByMouseAlone()
    {
        Conversation talk;
        talk.view.showLine(said("Wren", "One."));
        talk.clickButton("logButton");
        talk.click({640, 400});
        QVERIFY(talk.history->isVisible());
        talk.clickButton("closeHistoryButton");
        QVERIFY(!talk.history->isVisible());

        talk.clickButton("logButton");
        QVERIFY(talk.history->isVisible());
        talk.click({40, 300});
        QVERIFY(!talk.history->isVisible());
        QCOMPARE(talk.advanced.size(), 0);

        talk.press(Qt::Key_Return); // The keys still reach the conversation.
        QCOMPARE(talk.advanced.size(), 1);
    }
};

RATKING_TEST(HistoryTest)
#include "history_test.moc"
