#include "tests/ui/story/conversation.h"
#include "ui/story/portrait_seat.h"
#include "ui/story/speech_box.h"

using namespace ratking::ui;
using ratking::test::Conversation;
using ratking::test::said;

class LinesTest : public QObject {
    Q_OBJECT

    static QString slowLine() { return QString("Do come in. ").repeated(30); }

private slots:
    void confirmCompletesTheTypingAndThenAdvances_data()
    {
        QTest::addColumn<bool>("byMouse");
        QTest::newRow("key") << false;
        QTest::newRow("click") << true;
    }

    void confirmCompletesTheTypingAndThenAdvances()
    {
        QFETCH(bool, byMouse);
        Conversation talk;
        const auto confirm = [&] { byMouse ? talk.click({200, 300}) : talk.press(Qt::Key_Space); };
        talk.view.setTextSpeed(1);
        talk.view.showLine(said("Wren", slowLine()));
        QVERIFY(talk.part<SpeechBox>("speech")->isTyping());

        confirm();
        QVERIFY(!talk.part<SpeechBox>("speech")->isTyping());
        QCOMPARE(talk.advanced.size(), 0);
        confirm();
        QCOMPARE(talk.advanced.size(), 1);
        confirm(); // Nothing new has been shown, so there is nothing to answer.
        QCOMPARE(talk.advanced.size(), 1);
    }

    void aLineTypesItselfAndWaits()
    {
        Conversation talk;
        talk.view.setTextSpeed(500);
        talk.view.showLine(said("Wren", "Parcel for you."));
        QVERIFY(talk.part<SpeechBox>("speech")->isTyping());
        QTRY_VERIFY(!talk.part<SpeechBox>("speech")->isTyping());
        QCOMPARE(talk.view.awaiting(), DialogueView::Awaiting::Advance);
    }

    void skipRunsOnToAChoice()
    {
        Conversation talk;
        talk.view.setTextSpeed(1);
        talk.play({"One.", "Two.", "Three."}, {{"Yes."}, {"No."}});
        talk.press(Qt::Key_Tab);
        QTRY_COMPARE(talk.view.awaiting(), DialogueView::Awaiting::Choice);
        QCOMPARE(talk.advanced.size(), 3);
        QVERIFY(!talk.part<QAbstractButton>("skipButton")->isChecked());

        talk.clickButton("skipButton");
        QVERIFY(!talk.part<QAbstractButton>("skipButton")->isChecked());
        QCOMPARE(talk.chosen.size(), 0);
    }

    void skipEndsWithTheConversation()
    {
        Conversation talk;
        talk.play({"One.", "Two."});
        talk.clickButton("skipButton");
        QTRY_VERIFY(talk.view.isHidden());
        QCOMPARE(talk.advanced.size(), 2);
        QVERIFY(!talk.part<QAbstractButton>("skipButton")->isChecked());
    }

    void anotherKeyStopsSkipping()
    {
        Conversation talk;
        talk.view.showLine(said("Wren", "One."));
        for (const Qt::Key key : {Qt::Key_Tab, Qt::Key_Return, Qt::Key_Escape}) {
            QTest::keyClick(&talk.view, Qt::Key_Tab);
            QVERIFY(talk.part<QAbstractButton>("skipButton")->isChecked());
            QTest::keyClick(&talk.view, key);
            QVERIFY(!talk.part<QAbstractButton>("skipButton")->isChecked());
        }
        QCOMPARE(talk.advanced.size(), 0);
    }

    void theMenuIsReachedByKeyAndByMouse()
    {
        Conversation talk;
        const QSignalSpy pauses(&talk.view, &Screen::pauseRequested);
        talk.view.showLine(said("Wren", "One."));
        talk.press(Qt::Key_Escape);
        talk.clickButton("menuButton");
        talk.click({640, 200}, Qt::RightButton);
        QCOMPARE(pauses.size(), 3);
        QCOMPARE(talk.advanced.size(), 0);
    }

    void theStageFollowsTheSpeaker()
    {
        Conversation talk;
        const auto* left = talk.part<PortraitSeat>("leftPortrait");
        const auto* right = talk.part<PortraitSeat>("rightPortrait");
        const auto* speech = talk.part<SpeechBox>("speech");

        talk.view.showLine({.text = "Somebody knocks."});
        QCOMPARE(speech->sheetStyle(), SpeechBox::Style::Narration);
        QCOMPARE(left->occupant() + right->occupant(), "");

        talk.view.showLine(said("Odile", "Open up.", "angry"));
        QCOMPARE(left->occupant(), "wren");
        QCOMPARE(right->occupant(), "odile");
        QVERIFY(right->isLit() && !left->isLit());
        QCOMPARE(speech->tail(), Qt::RightEdge);

        talk.view.showLine(said("Wren", "No.", "wry"));
        QVERIFY(left->isLit() && !right->isLit());
        QCOMPARE(left->face(), "wry");
        QCOMPARE(right->face(), "angry");
        QCOMPARE(speech->tail(), Qt::LeftEdge);

        talk.view.showLine(said("Keyhole", "Oh, go on."));
        QCOMPARE(speech->sheetStyle(), SpeechBox::Style::Speech);
        QVERIFY(!left->isLit() && !right->isLit() && !speech->tail());

        talk.view.showLine(said("Clerk", "Next."));
        QCOMPARE(right->occupant(), "clerk");

        talk.view.begin("gate");
        QCOMPARE(left->occupant() + right->occupant(), "");
        QCOMPARE(speech->sheetStyle(), SpeechBox::Style::Empty);
    }

    void anyoneCanLead()
    {
        Conversation talk;
        talk.view.begin("hall", "odile");
        talk.view.showLine(said("Wren", "After you."));
        QCOMPARE(talk.part<PortraitSeat>("leftPortrait")->occupant(), "odile");
        QCOMPARE(talk.part<PortraitSeat>("rightPortrait")->occupant(), "wren");
    }

    void aNoticeIsShownWholeAndAdvances()
    {
        Conversation talk;
        talk.view.setTextSpeed(1);
        talk.view.showNotice("Wren has a new orb", "It is warm.", "story/orb");
        QCOMPARE(talk.part<SpeechBox>("speech")->sheetStyle(), SpeechBox::Style::Notice);
        talk.press(Qt::Key_E);
        QCOMPARE(talk.advanced.size(), 1);
    }

    void nothingTicksWhileHidden()
    {
        Conversation talk;
        const auto ticking = [&talk] {
            const auto glides = talk.view.findChildren<Glide*>();
            return std::ranges::any_of(talk.view.findChildren<QTimer*>(), &QTimer::isActive)
                   || std::ranges::any_of(
                       glides, [](const Glide* glide) { return glide->state() == Glide::Running; });
        };
        talk.view.setTextSpeed(1);
        talk.view.showLine(said("Odile", slowLine()));
        QVERIFY(ticking());
        talk.view.hide();
        QVERIFY(!ticking());
        talk.view.showLine(said("Wren", slowLine()));
        QVERIFY(!ticking());

        talk.view.setTextSpeed(100000);
        talk.view.show();
        QTRY_VERIFY(!talk.part<SpeechBox>("speech")->isTyping());
        for (const Glide* glide : talk.view.findChildren<Glide*>())
            QTRY_COMPARE(glide->value(), glide->target());
    }
};

RATKING_TEST(LinesTest)
#include "lines_test.moc"
