#include "core/content/room_fittings.h"

#include "core/world/floor_plan.h"

namespace ratking::content {
namespace {

using world::Cell;

void fitPatrol(world::Patrol& patrol, const world::Piece& piece, const world::Room& room,
               Diagnostics& problems)
{
    const auto report = [&](std::size_t letter, const Phrase& cause) {
        Location where = patrol.where;
        where.column += static_cast<int>(letter);
        problems.push_back({where, cause});
    };
    const std::string written = patrol.route;
    auto expanded = world::expandRoute(written);
    if (const auto* fault = std::get_if<world::RouteFault>(&expanded))
        return report(fault->at, fault->cause);
    patrol.route = std::get<world::Route>(std::move(expanded));
    if (piece.cells.size() > 1)
        return report(0, RK_PHRASE("Rooms", "a patrol must be drawn on one cell"));
    if (room.loops() || room.mirror)
        return report(0, RK_PHRASE("Rooms", "nobody can patrol a room that loops or has a mirror"));

    // A turnaround only goes back over old ground, so a fault is always at a letter as written.
    const auto plan = world::FloorPlan::atItsEmptiest(room);
    const std::vector<Cell> cells = world::cellsAlong(patrol.route, piece.cells.front());
    const auto blocked = std::ranges::find_if(cells, [&](Cell cell) { return !plan.isFree(cell); });
    if (blocked != cells.end()) {
        const std::size_t letter =
            world::writtenAt(written, static_cast<std::size_t>(blocked - cells.begin()) - 1);
        report(letter, room.isFloor(*blocked)
                           ? RK_PHRASE("Rooms", "this step of the route walks into something")
                           : RK_PHRASE("Rooms", "this step of the route walks into a wall"));
    } else if (cells.back() != cells.front()) {
        report(written.size(),
               RK_PHRASE("Rooms", "the route must end where it began; TFY would walk it back"));
    }
}

void checkRecession(const world::Exit::Recession& recession, const world::Piece& exit,
                    const world::Room& room, Diagnostics& problems)
{
    const auto plan = world::FloorPlan::atItsEmptiest(room);
    bool fits = room.inward(exit) == world::Direction::South && !room.loops();
    for (Cell cell : exit.cells) {
        for (int slid = 0; slid < recession.cells; ++slid) {
            cell = cell.toward(recession.toward);
            const world::Piece* other = room.pieceAt(cell);
            fits = fits && !room.isFloor(cell) && (!other || other == &exit)
                   && room.isFloor(cell.toward(world::Direction::South));
        }
        fits = fits && plan.isFree(cell.toward(world::Direction::South));
    }
    if (!fits)
        problems.push_back(
            {exit.where,
             RK_PHRASE("Rooms", "to recede, '%1' needs %2 cells of bare north wall, with free "
                                "floor below the last, in a room that does not loop")
                 .arg(exit.id)
                 .arg(recession.cells)});
}

} // namespace

void fitMovingParts(world::Room& room, Diagnostics& problems)
{
    for (world::Piece& piece : room.pieces) {
        if (auto* enemy = std::get_if<world::Enemy>(&piece.role); enemy && enemy->patrol)
            fitPatrol(*enemy->patrol, piece, room, problems);
        if (const auto* exit = piece.as<world::Exit>(); exit && exit->recedes)
            checkRecession(*exit->recedes, piece, room, problems);
    }
}

void checkShape(const world::Room& room, const Location& grid, Diagnostics& problems)
{
    const int kinds = int{room.loops()} + int{room.mirror} + int{room.firstPerson};
    if (kinds > 1)
        problems.push_back(
            {grid, RK_PHRASE("Rooms", "a room may have only one of 'loops', 'mirror' and "
                                      "'first_person'")});
    const auto joinsUp = [&](Cell cell) {
        return cell.x == 0 && room.isFloor(cell) && room.isFloor({-1, cell.y});
    };
    if (room.loops() && std::ranges::none_of(room.tiles.cells(), joinsUp))
        problems.push_back(
            {grid, RK_PHRASE("Rooms", "to loop, a row must have floor at both of its ends")});
    if (room.mirror && room.tiles.width() % 2 == 0)
        problems.push_back(
            {grid, RK_PHRASE("Rooms", "a mirror needs a middle column, so an odd width")});
    for (const world::Piece& piece : room.pieces) {
        if (std::ranges::any_of(piece.cells, [&](Cell cell) { return room.isGlass(cell); }))
            problems.push_back({piece.where, RK_PHRASE("Rooms", "nothing can stand in the glass")});
    }
}

} // namespace ratking::content
