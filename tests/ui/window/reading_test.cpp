#include "tests/support/edited.h"
#include "tests/ui/window/virtual_pad.h"
#include "ui/story/dialogue_view.h"
#include "ui/story/history_model.h"
#include "ui/story/speech_box.h"

#include <QAbstractButton>
#include <QCursor>
#include <QWindow>

namespace ratking::test {

using Awaiting = ui::DialogueView::Awaiting;

class ReadingTest : public QObject {
    Q_OBJECT

    struct Reader : Sitting {
        Reader(const QTemporaryDir& data, const content::Content& content) : Sitting(data, content)
        {
            ui::Preferences wanted = window.settings().current();
            wanted.textSpeed = ui::TextSpeed::Instant;
            window.settings().change(wanted);
            window.director().resume({std::make_unique<campaign::Playthrough>(
                content, campaign::Playthrough::newGame(content, 1, battle::Difficulty::Easy))});
        }
        ui::DialogueView& view() const { return *window.findChild<ui::DialogueView*>(); }
        ui::SpeechBox& box() const { return *window.findChild<ui::SpeechBox*>(); }
        QString line() const { return box().accessibleDescription(); }
        QString history() const
        {
            QStringList rows;
            for (int row = 0; row < view().history().rowCount(); ++row)
                rows << view().history().index(row).data().toString();
            return rows.join(' ');
        }
        void type(const QList<Qt::Key>& keys) const
        {
            for (const Qt::Key key : keys)
                press(key);
        }
    };

    content::Content m_tale;

private slots:
    void initTestCase()
    {
        m_tale = Edited()
                     .open("A #line:a\nB #line:b\nC #line:c\n"
                           "-> Yes #line:yes\n    Glad #line:glad\n"
                           "-> No #line:no\n    Sad #line:sad\nEnd #line:end")
                     .load();
    }

    void skippingPassesOnlyWhatWasReadInAnyPlaythrough()
    {
        const QTemporaryDir data;
        {
            const Reader first(data, m_tale);
            first.press(Qt::Key_Tab);
            QCOMPARE(first.window.stage().toast().text(), "Skip stops at unread lines");
            first.type({Qt::Key_E, Qt::Key_E});
            QCOMPARE(first.line(), "C");
        }
        Reader second(data, m_tale);
        second.clickButton("skipButton");
        QTRY_COMPARE(second.line(), "C");
        QVERIFY(!second.view().findChild<QAbstractButton*>("skipButton")->isChecked());

        second.window.settings().change({.skipUnread = true});
        second.press(Qt::Key_Tab);
        QTRY_COMPARE(second.view().awaiting(), Awaiting::Choice);
    }

    void autoAdvanceGoesOnToAChoiceButNotBehindTheHistory()
    {
        const QTemporaryDir data;
        Reader reader(data, m_tale);
        reader.type({Qt::Key_E, Qt::Key_E});
        reader.clickButton("autoButton");
        QVERIFY(reader.window.settings().current().autoAdvance);
        QTRY_COMPARE(reader.view().awaiting(), Awaiting::Choice);

        reader.type({Qt::Key_1, Qt::Key_L});
        QTest::qWait(1600);
        QCOMPARE(reader.line(), "Glad");
    }

    void autoAdvanceWaitsForTheVoice()
    {
        const QTemporaryDir data;
        Reader reader(data, m_tale);
        reader.window.narrator().setSpeaking(true);
        reader.press(Qt::Key_U);
        QTest::qWait(1600);
        QCOMPARE(reader.line(), "A");
        reader.window.narrator().setSpeaking(false);
        QTRY_COMPARE(reader.line(), "B");
    }

    void theTalkInABattleIsRolledBackAndTheBattleGoesOn()
    {
        const QTemporaryDir data;
        Reader reader(data, shipped());
        QVERIFY(reader.window.director().jumpTo("encounter:night_porter"));
        ui::Play& play = *reader.window.director().play();
        const battle::Menu& menu = reader.game().fight()->menu();
        const battle::MoveId talk = shipped().rules.findMove("talk").value();
        while (reader.game().fight()->phase() == campaign::Fight::Phase::Choosing) {
            if (menu.stage() == battle::Menu::Stage::Move) {
                const auto row = std::ranges::find(menu.moves(), talk, &battle::MoveOption::move);
                play.carryOut(battle::MenuInput{battle::MenuInput::Kind::Point,
                                                static_cast<int>(row - menu.moves().begin())});
            }
            play.carryOut(battle::MenuInput{battle::MenuInput::Kind::Confirm});
        }
        play.settle();
        QTRY_COMPARE(reader.game().node(), "PorterTalk");
        const QString first = reader.line();
        reader.type({Qt::Key_E, Qt::Key_1, Qt::Key_B, Qt::Key_B});
        QCOMPARE(reader.line(), first);

        reader.type({Qt::Key_E, Qt::Key_1});
        for (int line = 0; line < 20 && reader.game().conversation(); ++line)
            reader.type({Qt::Key_E, Qt::Key_2});
        QCOMPARE(reader.front(), "battleView");
        QCOMPARE(reader.game().fight()->observation().estimate().turn, 2);
    }

    void anAnswerIsChangedByKeysMouseAndPad()
    {
        const QTemporaryDir data;
        Reader reader(data, m_tale);
        reader.type({Qt::Key_E, Qt::Key_E, Qt::Key_E, Qt::Key_1, Qt::Key_E});
        QCOMPARE(reader.history(), "A B C Yes Glad End");
        reader.press(Qt::Key_B);
        QCOMPARE(reader.line(), "Glad");
        reader.clickButton("rollBackButton");
        QCOMPARE(reader.view().awaiting(), Awaiting::Choice);
        reader.press(Qt::Key_2);
        QCOMPARE(reader.history(), "A B C No Sad");

        const VirtualPad pad(reader);
        for (int press = 0; press < 6; ++press)
            pad.press(ui::PadButton::LeftShoulder);
        QCOMPARE(reader.history(), "A");
        QCOMPARE(reader.sounds.last(), "refuse");
    }

    void theHistoryOfAFinishedConversationSurvivesLoading()
    {
        const QTemporaryDir data;
        Reader reader(data, m_tale);
        reader.type({Qt::Key_E, Qt::Key_E, Qt::Key_E, Qt::Key_2, Qt::Key_E, Qt::Key_E});
        QCOMPARE(reader.front(), "roomView");
        reader.type({Qt::Key_F5, Qt::Key_F9});

        reader.press(Qt::Key_L);
        QCOMPARE(reader.front(), "history");
        const auto* list = reader.window.stage().front()->findChild<QListView*>("history");
        QCOMPARE(list->model()->rowCount(), 6);
        QCOMPARE(list->model()->index(3, 0).data(), "No");
        reader.press(Qt::Key_Escape);
        QCOMPARE(reader.front(), "roomView");
    }

    void whateverBringsTheBoxBackDoesNothingElse()
    {
        const QTemporaryDir data;
        const Reader reader(data, m_tale);
        reader.press(Qt::Key_H);
        QVERIFY(!reader.box().isVisible());
        reader.click(reader.window, {640, 200});
        QVERIFY(reader.box().isVisible());
        QCOMPARE(reader.line(), "A");

        reader.type({Qt::Key_E, Qt::Key_E, Qt::Key_E});
        reader.clickButton("hideButton");
        QVERIFY(!reader.view().findChild<QWidget*>("choices")->isVisible());
        reader.press(Qt::Key_1);
        QVERIFY(reader.view().findChild<QWidget*>("choices")->isVisible());
    }

    void theBoxIsClearOfTheAnswersAsSoonAsTheyAppear()
    {
        const QTemporaryDir data;
        const Reader reader(data, m_tale);
        reader.view().showLine({.text = QString("Three lines of it. ").repeated(8)});
        reader.view().showChoices(QList<ui::Choice>(4, {"That one."}));
        QVERIFY(reader.box().sheet().bottom() * ui::stageScale(&reader.box())
                < reader.view().findChild<QWidget*>("choices")->y());
    }

    void mashingOrHoldingConfirmPicksNothingWhereverThePointerLies()
    {
        const QTemporaryDir data;
        Reader reader(data, m_tale);
        const VirtualPad pad(reader);
        const QPoint overAnAnswer(640, 690);
        QCursor::setPos(reader.window.mapToGlobal(overAnAnswer));
        reader.hover(reader.window, overAnAnswer);
        for (int press = 0; press < 6; ++press) {
            reader.press(Qt::Key_Return);
            pad.press(ui::PadButton::A);
            QKeyEvent held(QEvent::KeyPress, Qt::Key_Space, Qt::NoModifier, " ", true);
            QCoreApplication::sendEvent(reader.window.windowHandle(), &held);
        }
        QCursor::setPos({});
        QCOMPARE(reader.view().awaiting(), Awaiting::Choice);
    }
};

RATKING_TEST(ReadingTest)

} // namespace ratking::test

#include "reading_test.moc"
