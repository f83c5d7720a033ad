#include "tests/ui/world/visit.h"

#include <QSignalSpy>

using namespace ratking;
using namespace ratking::ui;

class RoomChangeTest : public QObject {
    Q_OBJECT

    static constexpr const char* scullery = "........#\n......a.E\n........#";
    static constexpr const char* yard = "#...R.......\nE...........\n#......p....";

    static void leave(Visit& visit)
    {
        QTest::keyPress(&visit.view, Qt::Key_Right);
        while (visit.happened.empty() && visit.ticks < 60)
            visit.wait(1);
    }

    /// A row of the room that the party is in, as it lies on the screen.
    static QLineF rowOf(const Visit& visit)
    {
        return {visit.view.pixelOf({0, 1}), visit.view.pixelOf({10, 1})};
    }

private slots:
    void theNextRoomLiesTiltedWithItsEntranceOnTheExit()
    {
        Visit visit(scullery, yard);
        const QPoint doorway = (visit.view.pixelOf({8, 1}) + visit.view.pixelOf({9, 1})) / 2;
        leave(visit);
        const QPoint entrance = (visit.view.pixelOf({-1, 1}) + visit.view.pixelOf({0, 1})) / 2;
        QVERIFY((entrance - doorway).manhattanLength() <= 3);
        const qreal tilt = std::abs(std::remainder(rowOf(visit).angle(), 360));
        QVERIFY(tilt > 5 && tilt < 10.2);
    }

    void theCameraPullsBackAndSettlesWithoutALeap()
    {
        Visit visit(scullery, yard);
        leave(visit);
        QTest::keyRelease(&visit.view, Qt::Key_Right);
        qreal shortest = qInf();
        for (int frame = 0; frame < 120; ++frame) {
            const QLineF before = rowOf(visit);
            visit.wait(16);
            QVERIFY(QLineF(before.p1(), rowOf(visit).p1()).length() < 30);
            shortest = std::min(shortest, rowOf(visit).length());
        }
        QVERIFY(shortest < 400);
        QCOMPARE(rowOf(visit).p2() - rowOf(visit).p1(), QPointF(640, 0));
    }

    void aHeldKeyCarriesThrough()
    {
        Visit visit(scullery, yard);
        leave(visit);
        visit.wait(1000);
        QVERIFY(visit.view.isPlayingOut());
        QCOMPARE(visit.place(), "5,1");
    }

    void theStoryWaitsUntilThePartyIsSeenToArrive()
    {
        Visit visit(scullery, yard);
        const QSignalSpy caughtUp(&visit.view, &RoomView::caughtUp);
        leave(visit);
        visit.view.setExploring(false);
        visit.wait(600);
        QCOMPARE(caughtUp.size(), 0);
        visit.wait(1000);
        QVERIFY(!caughtUp.isEmpty());
        QCOMPARE(visit.place(), "1,1");
    }

    void aRoomLooksTheSameWhetherOrNotItWasGotReady()
    {
        Visit ready(scullery, yard);
        int chores = 0;
        while (ready.view.prepare() && chores < 1000)
            ++chores;
        QVERIFY(chores > 0 && chores < 1000);
        Visit unready(scullery, yard);
        for (Visit* visit : {&ready, &unready}) {
            leave(*visit);
            visit->wait(500);
        }
        QCOMPARE(ready.view.grab().toImage(), unready.view.grab().toImage());
    }
};

RATKING_TEST(RoomChangeTest)
#include "room_change_test.moc"
