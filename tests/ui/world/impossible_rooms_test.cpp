#include "tests/ui/world/visit.h"

using namespace ratking;
using namespace ratking::ui;

/// A seam would show as a frame that differs from the same moment in a room that is not impossible.
class ImpossibleRoomsTest : public QObject {
    Q_OBJECT

    static constexpr const char* lamp = R"(l = { kind = "scenery", prop = "lamp" })";

    static void tick(Visit& visit) { visit.view.advance(std::chrono::nanoseconds(16'666'666)); }

    static Sketch loop()
    {
        return {"l...s...p...l...s..s...R\n"
                "..a.....................\n"
                ".....s..................",
                lamp, "loops = true"};
    }

private slots:
    void everyLapOfALoopLooksLikeTheLast()
    {
        Visit visit(loop());
        QTest::keyPress(&visit.view, Qt::Key_Right);
        const auto frameOn = [&](int lap, int x) {
            while (visit.walk.laps() != lap || visit.walk.cell().x != x)
                tick(visit);
            // South of the party's feet and north of its heads, as legs do not keep time with laps.
            QImage frame = visit.frame();
            QPainter(&frame).fillRect(
                QRect(visit.view.pixelOf(visit.walk.cell()) - QPoint(150, 140), QSize(230, 180)),
                Qt::black);
            return frame;
        };
        const QImage eastEdge = frameOn(0, 23);
        const QImage westEdge = frameOn(1, 0);
        QVERIFY(difference(eastEdge, westEdge) > 0.01);
        QCOMPARE(difference(frameOn(1, 23), eastEdge), 0.0);
        QCOMPARE(difference(frameOn(2, 0), westEdge), 0.0);
    }

    void crossingTheEndOfALoopIsAStepLikeAnyOther_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<Qt::Key>("key");
        QTest::newRow("east") << QSize(1280, 720) << Qt::Key_Right;
        QTest::newRow("west, on part pixels") << QSize(1024, 576) << Qt::Key_Left;
    }

    void crossingTheEndOfALoopIsAStepLikeAnyOther()
    {
        QFETCH(QSize, size);
        QFETCH(Qt::Key, key);
        Visit visit(Sketch{"l.s...l..s\n....a.....\n.....s....", lamp, "loops = true"});
        visit.view.resize(size);
        QTest::keyPress(&visit.view, key);
        visit.wait(900);
        // Each frame is the one before, slid along by the few pixels that the camera has moved.
        const QRect clear(QPoint(size.width() * 2 / 3, size.height() / 4), size / 4);
        for (int after = 0; after < 4; after += visit.walk.laps() != 0 ? 1 : 0) {
            const QImage before = visit.frame();
            const int x = visit.view.pixelOf(visit.walk.cell()).x();
            const world::Cell mark = visit.walk.cell();
            tick(visit);
            const int slid = visit.view.pixelOf(mark).x() - x;
            QVERIFY(std::abs(slid) <= 6);
            const QImage now = visit.frame();
            qreal least = 1;
            for (const int rounding : {-1, 0, 1})
                least = std::min(least, difference(before.copy(clear),
                                                   now.copy(clear.translated(slid + rounding, 0))));
            QCOMPARE(least, 0.0);
        }
    }

    void aClickInTheNextLapWalksOnIntoIt()
    {
        Visit visit(loop());
        QTest::mouseClick(&visit.view, Qt::LeftButton, {},
                          visit.view.pixelOf({2, 1}) - QPoint(6 * 64, 0));
        visit.wait(3000);
        QCOMPARE(visit.place(), "20,1");
        QCOMPARE(visit.walk.laps(), -1);
    }

    void theReflectionWalksAsThePartyDoes()
    {
        Visit visit(
            Sketch{"...............\n...............\n..a............", "", "mirror = true"});
        const QImage empty = visit.frame({9, 0}, {9, 1});
        const QImage standing = visit.frame({12, 1}, {12, 2});
        QTest::mouseClick(&visit.view, Qt::LeftButton, {}, visit.view.pixelOf({5, 1}));
        visit.wait(3000);
        QVERIFY(difference(visit.frame({9, 0}, {9, 1}), empty) > 0.2);
        QVERIFY(difference(visit.frame({12, 1}, {12, 2}), standing) > 0.2);
        // Her scarf streams away from the glass on both sides.
        const QImage wren = visit.frame({4, 0}, {5, 1});
        const QImage image = visit.frame({9, 0}, {10, 1});
        QVERIFY(difference(wren, image.mirrored(true, false)) < difference(wren, image));
    }

    void aRecedingDoorSlidesAndLeavesNoMark()
    {
        const auto door = [](const std::string& more) {
            return R"(d = { kind = "exit", id = "far", to = "yard", at = "gate")" + more + " }";
        };
        Visit visit(Sketch{"########d#######\n.a..............\n................",
                           door(R"(, recedes = { toward = "east", cells = 6 })")});
        const QImage wall = visit.frame({11, -1}, {11, 0});
        QVERIFY(difference(visit.frame({8, -1}, {8, 0}), wall) > 0.3);

        QTest::keyPress(&visit.view, Qt::Key_Right);
        while (!visit.walk.mover(*visit.room.piece("far"))->next)
            tick(visit);
        QTest::keyRelease(&visit.view, Qt::Key_Right);
        for (int step = 0; step < 4; ++step) {
            const QImage before = visit.frame({7, -1}, {10, -1});
            tick(visit);
            tick(visit);
            const qreal moved = difference(before, visit.frame({7, -1}, {10, -1}));
            QVERIFY(step == 3 || (moved > 0.02 && moved < 0.4));
        }
        QTest::mouseClick(&visit.view, Qt::LeftButton, {}, visit.view.pixelOf({13, 2}));
        visit.wait(5000);
        QVERIFY(difference(visit.frame({8, -1}, {8, 0}), wall) < 0.02);
        QVERIFY(difference(visit.frame({14, -1}, {14, 0}), wall) > 0.3);
    }

    void aSwapChangesNoPixel()
    {
        // The swap is near the west end, where a camera that kept to the room would see too far.
        const std::string swap =
            std::string(lamp) + '\n' + R"(w = { kind = "swap", id = "unseen", to = "yard" })";
        const Sketch before{"..l..p....s.l.............\n"
                            "a,,w,,,,,,................",
                            swap};
        const Sketch after{"..l..p....s.l....ssssssss.\n"
                           "a,,.,,,,,,.......s........",
                           lamp};
        Visit swapped(before, after);
        Visit kept(before, before);
        while (swapped.view.prepare()) {
        }
        for (Visit* visit : {&swapped, &kept})
            QTest::keyPress(&visit->view, Qt::Key_Right);
        for (int since = 0; since < 3; since += swapped.happened.empty() ? 0 : 1) {
            tick(swapped);
            tick(kept);
            if (swapped.ticks >= 40)
                QCOMPARE(swapped.frame(), kept.frame());
        }
        QCOMPARE(swapped.walk.room().id, "yard");
        for (Visit* visit : {&swapped, &kept})
            visit->wait(2000);
        QVERIFY(swapped.frame() != kept.frame());
    }
};

RATKING_TEST(ImpossibleRoomsTest)
#include "impossible_rooms_test.moc"
