#include "core/base/dice.h"
#include "tests/core/world/outing.h"

using namespace ratking;
using namespace ratking::world;

namespace {

/// A room with the patrol 'w' in it.
Outing watched(const std::string& grid, const std::string& patrol)
{
    const std::string start =
        R"(w = { kind = "enemy", id = "watch", puppet = "a", encounter = "a", )";
    return Outing(test::roomWith(grid, start + patrol + " }"));
}

const Mover& watchOf(const Outing& outing)
{
    return *outing.walk.mover(*outing.room.piece("watch"));
}

/// Ticks until the patrol's mood changes, or something happens to the party.
Mood nextMood(Outing& outing)
{
    const Mood before = watchOf(outing).mood;
    for (int i = 0; i < 2000 && watchOf(outing).mood == before && outing.told.isEmpty(); ++i)
        outing.tick(1);
    return watchOf(outing).mood;
}

} // namespace

class PatrolTest : public QObject {
    Q_OBJECT

private slots:
    void routesAreSpeltOut_data()
    {
        QTest::addColumn<QString>("written");
        QTest::addColumn<QString>("steps");
        const auto row = [](const char* written, const char* steps) {
            QTest::newRow(written) << written << steps;
        };
        row("RRRJDDLTFN", "RRRJDDLRUUKLLL");
        row("RRRJDDLTNN", "RRRJDDLRUULLL");
        row("RJPKDTYY", "RJPKDUKPJL");
        row("RPPDTYN", "RPPDUL");
        row("RRTNNUPTNYK", "RRLLUPPDK");
        row("DTNNTNN", "DU");
    }
    void routesAreSpeltOut()
    {
        QFETCH(QString, written);
        QTEST(QString::fromStdString(std::get<Route>(expandRoute(written.toStdString()))), "steps");
    }

    void aBadRouteNamesItsLetter()
    {
        const std::map<std::string, std::size_t> faults{{"", 0},     {"RRx", 2}, {"rr", 0},
                                                        {"RT", 2},   {"RTY", 3}, {"RTYF", 3},
                                                        {"RTJN", 2}, {"TNN", 0}};
        for (const auto& [written, at] : faults)
            QCOMPARE(std::get<RouteFault>(expandRoute(written)).at, at);
    }

    void aPatrolWalksItsRouteOverAndOver()
    {
        Outing outing = watched("w..#a\n...#.\n.....", R"(patrol = "RRDTNN", sight = 1)");
        outing.progress.party = 1;
        std::vector<Cell> trodden{{0, 0}};
        for (int tick = 0; tick < 1000 && trodden.size() < 9; ++tick) {
            outing.tick(1);
            if (watchOf(outing).cell != trodden.back())
                trodden.push_back(watchOf(outing).cell);
        }
        QCOMPARE(trodden,
                 (std::vector<Cell>{
                     {0, 0}, {1, 0}, {2, 0}, {2, 1}, {2, 0}, {1, 0}, {0, 0}, {1, 0}, {2, 0}}));
    }

    void itSeesOnlyInItsCone_data()
    {
        QTest::addColumn<QString>("grid");
        QTest::addColumn<bool>("seen");
        QTest::newRow("ahead") << "w...a" << true;
        QTest::newRow("too far") << "w....a" << false;
        QTest::newRow("behind") << "aw..." << false;
        QTest::newRow("beside") << "w..\na.." << false;
        QTest::newRow("at the cone's edge") << "w..\n..a" << true;
        QTest::newRow("outside it") << "w..\n.a." << false;
        QTest::newRow("behind a wall") << "w.#.a\n....." << false;
        QTest::newRow("behind a crate") << "w.s.a\n....." << false;
        QTest::newRow("over a trapdoor") << "w.^.a\n....." << true;
    }
    void itSeesOnlyInItsCone()
    {
        QFETCH(QString, grid);
        Outing outing = watched(grid.toStdString(), R"(patrol = "P", facing = "east")");
        outing.tick(1);
        QTEST(watchOf(outing).mood == Mood::Alert, "seen");
    }

    void itCatchesAPartyThatStandsStill()
    {
        Outing outing = watched("w...a", R"(patrol = "P", facing = "east")");
        outing.progress.party = 1;
        QCOMPARE(nextMood(outing), Mood::Alert);
        QCOMPARE(nextMood(outing), Mood::Chasing);
        QCOMPARE(nextMood(outing), Mood::Dazed);
        QCOMPARE(outing.told, QStringList{"was caught by watch"});
        QCOMPARE(watchOf(outing).cell, (Cell{3, 0}));
        // Left standing, it gives the party time to go.
        outing.tick(3 * ticksPerSecond);
        QCOMPARE(outing.told.size(), 1);
    }

    void itSearchesWhereItLastSawThemAndReturns()
    {
        Outing outing =
            watched("w...a#...\n####.#.#.\n####...#.", R"(patrol = "P", facing = "east")");
        outing.progress.party = 1;
        outing.tick(1);
        outing.give(WalkTo{{8, 2}, true});
        QCOMPARE(nextMood(outing), Mood::Chasing);
        QCOMPARE(nextMood(outing), Mood::Searching);
        QCOMPARE(watchOf(outing).cell, (Cell{4, 1}));
        QCOMPARE(nextMood(outing), Mood::Returning);
        QCOMPARE(nextMood(outing), Mood::Walking);
        QCOMPARE(watchOf(outing).cell, (Cell{0, 0}));
        QCOMPARE(watchOf(outing).facing, Direction::East);
        QVERIFY(outing.told.isEmpty());
    }

    void thePartyCanSlipPastOrWalkUpUnseen()
    {
        const std::string grid = "#.....#\n#..w..#\n#a....E";
        Outing past = watched(grid, R"(patrol = "P", facing = "north")");
        QCOMPARE(past.carryOut(WalkTo{{6, 2}}), "left for yard at 5,2");
        Outing up = watched(grid, R"(patrol = "P", facing = "north")");
        QCOMPARE(up.carryOut(WalkTo{{3, 1}}), "touched watch at 3,2");
    }

    void aSecondAndAQuarterInSightIsAQuery()
    {
        for (const bool immune : {false, true}) {
            Outing outing = watched("w...a", R"(patrol = "P", facing = "east")");
            outing.progress.party = 1;
            outing.progress.queries = !immune;
            outing.tick(74);
            QVERIFY(outing.told.isEmpty());
            outing.tick(1);
            QCOMPARE(outing.told, immune ? QStringList{} : QStringList{"queried"});
        }
    }

    void nobodyEverSharesACell()
    {
        for (Seed seed = 1; seed <= 6; ++seed) {
            Outing outing(test::roomWith(".........\n.w..s..v.\n....s....\n....a..p.\n.........",
                                         "w = { kind = 'enemy', id = 'one', puppet = 'a', "
                                         "encounter = 'a', patrol = 'URRRRRRTNN' }\n"
                                         "v = { kind = 'enemy', id = 'two', puppet = 'a', "
                                         "encounter = 'a', patrol = 'ULLLLLLTNN' }"));
            Dice dice(seed);
            for (int tick = 0; tick < 900; ++tick) {
                if (dice.chance(5))
                    outing.give(Steer{static_cast<Direction>(dice.below(4)), dice.chance(50)});
                outing.tick(1);
                std::vector<Cell> taken;
                for (const Piece& piece : outing.room.pieces) {
                    if (piece.isSolid())
                        std::ranges::copy(cellsOf(piece, outing.walk.tableau().movers),
                                          std::back_inserter(taken));
                }
                for (std::size_t place = 0; place < outing.progress.party; ++place)
                    taken.push_back(outing.walk.stride(place).from);
                QCOMPARE(std::set(taken.begin(), taken.end()).size(), taken.size());
            }
        }
    }

    void aSavedPatrolGoesOnUnlessItsRouteWasEdited()
    {
        Outing outing = watched("w....#a\n.......", R"(patrol = "RRRRTNN", sight = 1)");
        outing.tick(70);
        const Walk& walk = outing.walk;
        QVERIFY(Walk(outing.room, walk.cell(), walk.facing(), walk.tableau()).tableau()
                == walk.tableau());

        const Outing edited = watched("w....#a\n.......", R"(patrol = "DU", sight = 1)");
        const Walk later(edited.room, walk.cell(), walk.facing(), walk.tableau());
        QCOMPARE(later.mover(*edited.room.piece("watch"))->cell, (Cell{0, 0}));
    }
};

RATKING_TEST(PatrolTest)
#include "patrol_test.moc"
