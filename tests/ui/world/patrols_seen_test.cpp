#include "tests/ui/world/visit.h"
#include "ui/world/query_meter.h"
#include "ui/world/room_layout.h"

using namespace ratking;
using namespace ratking::ui;

class PatrolsSeenTest : public QObject {
    Q_OBJECT

    static std::string watcher(const std::string& route, const std::string& facing)
    {
        return "w = { kind = 'enemy', id = 'watch', puppet = 'clerk', encounter = 'rats', "
               "sight = 6, patrol = '"
               + route + "', facing = '" + facing + "' }";
    }

private slots:
    void theConeCoversJustTheFloorThatTheRulesSee()
    {
        const world::Room room = test::roomWith("a..............\n"
                                                "......#........\n"
                                                "....s....#.....\n"
                                                "..........s....\n"
                                                "...#...w.......\n"
                                                "...........#...\n"
                                                "......s..#.....\n"
                                                "........#......\n"
                                                "...............",
                                                watcher("P", "east"));
        const world::Sight sight(room, test::SetProgress());
        int seen = 0;
        for (const world::Direction facing : allOf<world::Direction>()) {
            const world::Cone rule{world::Point::of(world::Cell{7, 4}), facing, 6 * 56 + 28};
            VisionCone cone;
            cone.advance(0, rule, layout::feetIn(layout::boxOf({7, 4})), sight);
            const auto sees = [&](world::Point point) {
                return rule.holds(point) && sight.isClear(rule.eye, point);
            };
            for (const world::Cell cell : room.tiles.cells()) {
                const world::Point point = world::Point::of(cell);
                // On the very edge, the cone's outline covers the feet either way.
                if (std::ranges::any_of(std::array{-4, 4}, [&](int off) {
                        return sees({point.x + off, point.y}) != sees(point)
                               || sees({point.x, point.y + off}) != sees(point);
                    }))
                    continue;
                QCOMPARE(cone.floor().containsPoint(layout::feetIn(layout::boxOf(cell)),
                                                    Qt::OddEvenFill),
                         sees(point));
                seen += sees(point) ? 1 : 0;
            }
        }
        QVERIFY(seen > 12);
    }

    void aConeSweepsRoundWhenItsPatrolTurns()
    {
        const world::Room room = test::sketchRoom("a....\n.....\n.....\n.....\n.....");
        const world::Sight sight(room, test::SetProgress());
        const QPointF feet = layout::feetIn(layout::boxOf({2, 2}));
        const world::Point eye = world::Point::of(world::Cell{2, 2});
        VisionCone cone;
        cone.advance(0, world::Cone{eye, world::Direction::West, 112}, feet, sight);
        cone.advance(0.06, world::Cone{eye, world::Direction::North, 112}, feet, sight);
        QVERIFY(cone.floor().containsPoint(feet + QPointF(-60, -60), Qt::OddEvenFill));
        cone.advance(0.1, world::Cone{eye, world::Direction::North, 112}, feet, sight);
        QVERIFY(!cone.floor().containsPoint(feet + QPointF(-60, -60), Qt::OddEvenFill));
    }

    void beingSeenAndGettingAwayAreHeard()
    {
        Visit visit(Sketch{"............#....\n"
                           "..#.........#....\n"
                           "..#.....a....w...",
                           watcher("P", "west")});
        visit.wait(100);
        QCOMPARE(visit.heard, QStringList{"alert"});
        QTest::mouseDClick(&visit.view, Qt::LeftButton, {}, visit.view.pixelOf({0, 2}));
        visit.wait(20'000);
        QVERIFY(visit.happened.empty());
        QCOMPARE(visit.heard.count("lost_sight"), 1);
    }

    void aPatrolWaitsWhileTheViewIsAwayAndIsWhereItWas()
    {
        for (const QEvent::Type away : {QEvent::FocusOut, QEvent::Hide}) {
            Visit visit(Sketch{"a#........\n.#.w......", watcher("RRRRTNN", "east")});
            visit.wait(700);
            QVERIFY(visit.ticks > 40);
            const int ticks = visit.ticks;
            const QImage before = visit.frame();
            QFocusEvent focusOut(QEvent::FocusOut);
            if (away == QEvent::Hide)
                visit.view.hide();
            else
                QApplication::sendEvent(&visit.view, &focusOut);
            visit.wait(3000);
            visit.view.show();
            QCOMPARE(visit.ticks, ticks);
            QCOMPARE(visit.frame(), before);
        }
    }

    void aClickIsNotForgottenWhenAPatrolCrossesThePlace()
    {
        Visit visit(Sketch{"..........w\na..........\n...........\n...........\n...........",
                           watcher("DDDDPPPPTNY", "south")});
        QTest::mouseClick(&visit.view, Qt::LeftButton, {}, visit.view.pixelOf({10, 1}));
        visit.wait(2800);
        QCOMPARE(visit.place(), "10,1");
    }

    void theMeterShowsOnlyWhileThePartyCouldBeQueried()
    {
        const Sketch watched{"a.....w", watcher("P", "west")};
        Visit immune(watched);
        Visit queried(watched);
        queried.progress.queries = true;
        for (Visit* visit : {&immune, &queried})
            visit->wait(500);
        const QRect meter = QueryMeter::box().toRect();
        QVERIFY(difference(immune.frame().copy(meter), queried.frame().copy(meter)) > 0.1);
    }
};

RATKING_TEST(PatrolsSeenTest)
#include "patrols_seen_test.moc"
