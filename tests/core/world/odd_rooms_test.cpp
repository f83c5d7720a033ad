#include "tests/core/world/outing.h"

using namespace ratking;
using namespace ratking::world;

class OddRoomsTest : public QObject {
    Q_OBJECT

private slots:
    void aRouteGoesRoundATrapdoorAndAStepFallsThrough()
    {
        Outing outing("a^.\n...");
        QCOMPARE(outing.carryOut(WalkTo{{2, 0}}), "at 2,0");
        QCOMPARE(outing.steps, 4);
        QCOMPARE(outing.carryOut(Steer{Direction::West}), "fell at 1,0");
    }

    void aLoopIsCrossedWithoutABreakInStride()
    {
        Outing outing(test::roomWith("#######\n...a...\n#######", "", "loops = true"));
        outing.give(Steer{Direction::East});
        const auto along = [&](std::size_t place) {
            return Point::of(outing.walk.stride(place)).x + outing.walk.laps() * 7 * Stride::length;
        };
        const int start = along(0);
        for (int tick = 1; tick <= 280; ++tick) {
            outing.tick(1);
            QCOMPARE(along(0), start + 4 * tick);
            QCOMPARE(along(2), along(0) - 2 * Stride::length);
            QVERIFY(outing.room.tiles.contains(outing.walk.cell()));
        }
        QCOMPARE(outing.walk.laps(), 3);
    }

    void aRouteInALoopGoesTheShorterWayRound()
    {
        Outing outing(test::roomWith("a.......t.", "", "loops = true"));
        QCOMPARE(outing.carryOut(WalkTo{{8, 0}}), "used desk at 9,0");
        QCOMPARE(outing.steps, 1);
        QCOMPARE(outing.walk.laps(), -1);
    }

    void theReflectionIsStoppedAndSetsThingsOff()
    {
        Outing outing(test::roomWith("a....s.\n....x..\n......^", "", "mirror = true"));
        QCOMPARE(outing.carryOut(Steer{Direction::East}), "at 0,0");
        QCOMPARE(outing.carryOut(WalkTo{{4, 1}}), "set off creak at 2,1");
        QCOMPARE(outing.carryOut(Steer{Direction::East}), "at 2,1");
        outing.carryOut(WalkTo{{0, 1}});
        QCOMPARE(outing.carryOut(Steer{Direction::South}), "fell at 0,2");
    }

    void aDoorRecedesUntilItIsCornered()
    {
        Outing outing(test::roomWith("######r########\na..............",
                                     "r = { kind = 'exit', id = 'shy', to = 'yard', at = 'gate', "
                                     "recedes = { toward = 'east', cells = 7 } }"));
        const Mover& door = *outing.walk.mover(*outing.room.piece("shy"));
        outing.tick(60);
        QCOMPARE(door.cell, (Cell{6, 0}));
        QCOMPARE(outing.carryOut(WalkTo{{6, 1}, true}), "at 6,1");
        QVERIFY(door.cell.x > 7);
        QCOMPARE(outing.carryOut(Steer{Direction::North}), "at 6,1");
        QCOMPARE(outing.carryOut(WalkTo{door.cell, true}), "left for yard at 13,1");
    }

    void aSwapKeepsThePartyWalking()
    {
        Outing outing(
            test::roomWith("a.w...", "w = { kind = 'swap', id = 'unseen', to = 'other' }"));
        const Room other = test::sketchRoom("a....s");
        outing.give(Steer{Direction::East});
        outing.tick(28);
        const Stride before = outing.walk.stride(1);
        outing.walk.swapRoom(other);
        QCOMPARE(outing.walk.stride(1).from, before.from);
        QCOMPARE(outing.walk.stride(1).to, before.to);
        QCOMPARE(outing.carryOut(Tick{}), "crossed unseen at 4,0");
    }

    void inFirstPersonAStepDoesNotTurnTheLeader()
    {
        Outing outing(test::roomWith("a..\n...", "", "first_person = true"));
        QCOMPARE(outing.carryOut(Steer{Direction::South}), "at 0,1");
        QCOMPARE(outing.walk.facing(), Direction::East);
        outing.give(Turn{Direction::North});
        QCOMPARE(outing.walk.facing(), Direction::North);
    }

    void aMatchLightsThreeCellsAndNothingRoundACorner()
    {
        const Outing outing("a.....\n#.####\n#.....");
        const std::vector<Cell> lit = Sight(outing.room, outing.progress).litFrom({0, 0});
        const auto isLit = [&](Cell cell) { return std::ranges::count(lit, cell) > 0; };
        QVERIFY(isLit({3, 0}) && isLit({3, 1}));
        QVERIFY(!isLit({4, 0}) && !isLit({3, 2}));
    }

    void aBlockedWalkEndsAsNearAsItCan()
    {
        Outing outing("a..s.p");
        outing.progress.party = 1;
        const Performer cook{outing.room.piece("cook")};
        QCOMPARE(outing.walk.send(cook, {0, 0}, outing.progress).path,
                 (std::vector<Cell>{{5, 0}, {4, 0}}));
        QCOMPARE(outing.walk.send(cook, {0, 0}, outing.progress).path.size(), 1);
        QCOMPARE(outing.walk.presentAt({4, 0}, outing.progress), cook.piece);
        QCOMPARE(outing.walk.presentAt({5, 0}, outing.progress), nullptr);
    }

    void somebodyLeftInTheOnlyWayOutLetsThePartyBy()
    {
        Outing outing("a.....\n##p###");
        outing.progress.party = 1;
        outing.carryOut(WalkTo{{5, 0}});
        outing.walk.send({outing.room.piece("cook")}, {2, 0}, outing.progress);
        QCOMPARE(outing.carryOut(WalkTo{{0, 0}}), "at 0,0");
    }

    void aFollowerWhoWasSentAwayCatchesUp()
    {
        Outing outing("......a................\n.......................");
        outing.walk.send({nullptr, 1}, {0, 1}, outing.progress);
        outing.carryOut(WalkTo{{22, 0}});
        QVERIFY(gapBetween(outing.walk.cellOf({nullptr, 1}), outing.walk.cell()) <= 3);
    }
};

RATKING_TEST(OddRoomsTest)
#include "odd_rooms_test.moc"
