#include "tests/ui/world/visit.h"

#include <QAbstractButton>
#include <QSignalSpy>

using namespace ratking;
using namespace ratking::ui;

class RoomInputTest : public QObject {
    Q_OBJECT

    static constexpr const char* longRoom = "a...............\n................";

    static void point(RoomView& view, QPoint pixel)
    {
        QMouseEvent move(QEvent::MouseMove, pixel, view.mapToGlobal(pixel), Qt::NoButton, {}, {});
        QApplication::sendEvent(&view, &move);
    }

private slots:
    void arrowsAndLettersEachTakeAStep()
    {
        Visit visit("...\n.a.\n...");
        QStringList places;
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left, Qt::Key_S,
                                  Qt::Key_A, Qt::Key_W, Qt::Key_D}) {
            QTest::keyClick(&visit.view, key);
            visit.wait(1000);
            places << visit.place();
        }
        QCOMPARE(places.join(' '), "1,0 2,0 2,1 1,1 1,2 0,2 0,1 1,1");
    }

    void theFrameRateChangesNothing()
    {
        for (const int frame : {4, 25, 100, 1000}) {
            Visit visit(longRoom);
            QTest::keyPress(&visit.view, Qt::Key_Right);
            for (int passed = 0; passed < 1000; passed += frame)
                visit.wait(frame);
            QCOMPARE(visit.ticks, 60);
            QCOMPARE(visit.place(), "4,0");
        }
    }

    void shiftRunsWhileItIsDown()
    {
        Visit visit(longRoom);
        QTest::keyPress(&visit.view, Qt::Key_Right);
        QTest::keyPress(&visit.view, Qt::Key_Shift);
        visit.wait(1000);
        QCOMPARE(visit.place(), "7,0");
        QTest::keyRelease(&visit.view, Qt::Key_Shift);
        visit.wait(1000);
        QCOMPARE(visit.place(), "11,0");
    }

    void anEarlierKeyTakesOverAgain()
    {
        Visit visit(longRoom);
        QTest::keyPress(&visit.view, Qt::Key_Right);
        QTest::keyClick(&visit.view, Qt::Key_Down);
        visit.wait(1000);
        QCOMPARE(visit.place(), "3,1");
    }

    void theKeyboardsOwnRepeatsAreIgnored()
    {
        Visit visit(longRoom);
        QTest::keyPress(&visit.view, Qt::Key_Right);
        const QSignalSpy commands(&visit.view, &RoomView::commanded);
        for (const QEvent::Type type : {QEvent::KeyRelease, QEvent::KeyPress}) {
            QKeyEvent repeat(type, Qt::Key_Right, {}, {}, true);
            QApplication::sendEvent(&visit.view, &repeat);
        }
        QCOMPARE(commands.size(), 0);
    }

    void standingStillSendsNoTicks()
    {
        Visit visit("a.");
        visit.wait(1000);
        QTest::keyPress(&visit.view, Qt::Key_Left);
        visit.wait(1000);
        QCOMPARE(visit.ticks, 0);
    }

    void losingFocusOrHidingLetsGoAndStopsTime()
    {
        for (const auto& [away, back] : {std::pair(QEvent::FocusOut, QEvent::FocusIn),
                                         std::pair(QEvent::Hide, QEvent::Show)}) {
            Visit visit(longRoom);
            const auto send = [&](QEvent::Type type) {
                QFocusEvent focus(type);
                if (type == QEvent::Hide || type == QEvent::Show)
                    visit.view.setVisible(type == QEvent::Show);
                else
                    QApplication::sendEvent(&visit.view, &focus);
            };
            QTest::keyPress(&visit.view, Qt::Key_Right);
            send(away);
            visit.wait(1000);
            QCOMPARE(visit.ticks, 0);
            send(back);
            visit.wait(1000);
            QCOMPARE(visit.place(), "1,0");
        }
    }

    void aHeldKeyCarriesOnPastATrigger()
    {
        Visit visit("a.x..");
        QTest::keyPress(&visit.view, Qt::Key_Right);
        visit.wait(2000);
        QVERIFY(visit.sawOnly<world::SteppedOnTrigger>());
        QCOMPARE(visit.place(), "4,0");
    }

    void aHeldKeyMeetsADoorOrAnEnemyOnce()
    {
        for (const char* grid : {"a.E", "a.D", "a.e"}) {
            Visit visit(grid);
            QTest::keyPress(&visit.view, Qt::Key_Right);
            visit.wait(3000);
            QCOMPARE(visit.happened.size(), 1U);
        }
    }

    void theKeyUsesWhatThePromptNames()
    {
        Visit visit("a.R");
        QVERIFY(!visit.view.prompt());
        QTest::keyClick(&visit.view, Qt::Key_Right);
        visit.wait(500);
        QCOMPARE(visit.view.prompt()->key, "E");
        QCOMPARE(visit.view.prompt()->verb, "REST");
        QTest::keyClick(&visit.view, Qt::Key_E);
        QVERIFY(visit.sawOnly<world::Rested>());
    }

    void thePromptSaysWhetherALockWouldOpen()
    {
        Visit visit(Sketch{"aL.", R"(L = { kind = "door", id = "gate", key = "brass" })"});
        QCOMPARE(visit.view.prompt()->verb, "TRY THE LOCK");
        visit.progress.keys.insert("brass");
        visit.view.showWalk(visit.walk, visit.progress);
        QCOMPARE(visit.view.prompt()->verb, "UNLOCK");
    }

    void aClickWalksThereAtAnyWindowSize()
    {
        for (const QSize size : {QSize(1024, 576), QSize(3840, 2160)}) {
            Visit visit(longRoom);
            visit.view.resize(size);
            QTest::mouseClick(&visit.view, Qt::LeftButton, {}, visit.view.pixelOf({9, 1}));
            visit.wait(5000);
            QCOMPARE(visit.place(), "9,1");
        }
    }

    void aDoubleClickRunsAndARightClickStops()
    {
        Visit visit(longRoom);
        QTest::mouseDClick(&visit.view, Qt::LeftButton, {}, visit.view.pixelOf({15, 0}));
        visit.wait(1000);
        QTest::mouseClick(&visit.view, Qt::RightButton);
        visit.wait(5000);
        QCOMPARE(visit.place(), "8,0");
    }

    void pointingAtAFigureNamesItAndClickingTalks()
    {
        Visit visit("a....\n....p");
        const QPoint head = visit.view.pixelOf({4, 0});
        point(visit.view, head);
        QCOMPARE(visit.view.prompt()->verb, "TALK");
        QCOMPARE(visit.view.prompt()->name, "Cook");
        QTest::mouseClick(&visit.view, Qt::LeftButton, {}, head);
        visit.wait(3000);
        QVERIFY(visit.sawOnly<world::UsedPiece>());
    }

    void thePromptItselfCanBeClicked()
    {
        Visit visit("aR");
        QTest::mouseClick(&visit.view, Qt::LeftButton, {},
                          visit.view.prompt()->box().center().toPoint());
        QVERIFY(visit.sawOnly<world::Rested>());
    }

    void theCameraKeepsTheLeaderOnStage()
    {
        Visit visit("a" + std::string(59, '.'));
        QTest::keyPress(&visit.view, Qt::Key_Right, Qt::ShiftModifier);
        for (int frame = 0; frame < 200; ++frame) {
            visit.wait(50);
            QVERIFY(visit.view.rect().contains(visit.view.pixelOf(visit.walk.cell())));
        }
        QCOMPARE(visit.place(), "59,0");
    }

    void theMenuOpensByKeyAndByButton()
    {
        Visit visit("a");
        const QSignalSpy pauses(&visit.view, &RoomView::pauseRequested);
        QTest::keyClick(&visit.view, Qt::Key_Escape);
        QTest::mouseClick(visit.view.findChild<QAbstractButton*>("roomMenu"), Qt::LeftButton);
        QCOMPARE(pauses.size(), 2);
    }

    void stepsAndDoorsAreHeard()
    {
        Visit visit("E..a.D");
        visit.progress.flags.insert("$key");
        const QSignalSpy cues(&visit.view, &RoomView::cue);
        QTest::mouseClick(&visit.view, Qt::LeftButton, {}, visit.view.pixelOf({5, 0}));
        visit.wait(2000);
        QCOMPARE(cues, (QList<QVariantList>{{"step"}, {"door"}}));
    }
};

RATKING_TEST(RoomInputTest)
#include "room_input_test.moc"
