#include "core/world/floor_plan.h"

#include <algorithm>

namespace ratking::world {

FloorPlan::FloorPlan(const Room& room, const std::function<bool(const Piece&)>& isInTheWay,
                     const Movers& movers)
    : m_room(&room),
      m_footing(room.tiles, Footing::Blocked)
{
    for (const Cell cell : room.tiles.cells()) {
        if (room.isFloor(cell) && room.isFloor(room.reflected(cell)) && !room.isGlass(cell))
            m_footing.set(cell, Footing::Firm);
    }
    for (const Piece& piece : room.pieces) {
        if ((piece.isSolid() || piece.is<Trapdoor>()) && isInTheWay(piece)) {
            for (const Cell cell : cellsOf(piece, movers))
                spoil(cell, piece.isSolid() ? Footing::Blocked : Footing::Hollow);
        }
    }
}

FloorPlan FloorPlan::around(Cell leader, const Room& room, const Progress& progress,
                            const Movers& movers)
{
    const auto isPresent = [&](const Piece& piece) { return progress.isPresent(room, piece); };
    // An enemy shuts nobody in, since it can be fought.
    const auto isBarrier = [&](const Piece& piece) {
        return !piece.is<Enemy>() && isPresent(piece);
    };
    const auto hasAppeared = [&](const Piece& piece) {
        return (piece.when || movers.contains(piece.id)) && piece.isSolid() && isBarrier(piece);
    };
    if (std::ranges::any_of(room.pieces, hasAppeared)
        && !FloorPlan(room, isBarrier, movers).leadsOut(leader))
        return {room, [&](const Piece& piece) { return isPresent(piece) && !hasAppeared(piece); },
                movers};
    return {room, isPresent, movers};
}

FloorPlan FloorPlan::atItsEmptiest(const Room& room)
{
    return {room, [](const Piece& piece) { return !piece.when && !piece.isRemovable(); }};
}

void FloorPlan::block(Cell cell)
{
    spoil(cell, Footing::Blocked);
}

/// What stops the reflection stops the party.
void FloorPlan::spoil(Cell cell, Footing footing)
{
    for (const Cell side : {cell, m_room->reflected(cell)}) {
        if (m_footing.at(side) < footing)
            m_footing.set(side, footing);
    }
}

Distances FloorPlan::distancesFrom(const std::vector<Cell>& starts) const
{
    Distances distances(m_footing, unreachable);
    std::vector<Cell> queue = starts;
    for (const Cell start : starts)
        distances.set(start, 0);
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Cell from = queue[next];
        for (const Direction direction : allOf<Direction>()) {
            const Cell to = from.toward(direction);
            if (isFree(to) && distances.at(to) == unreachable) {
                distances.set(to, distances.at(from) + 1);
                queue.push_back(to);
            }
        }
    }
    return distances;
}

bool FloorPlan::leadsOut(Cell cell) const
{
    const Distances distances = distancesFrom({cell});
    return std::ranges::any_of(m_room->pieces, [&](const Piece& piece) {
        return piece.isWayIn() && stepsTo(approachesTo(piece, *m_room), distances);
    });
}

std::vector<Cell> approachesTo(const Piece& piece, const Room& room, const Movers& movers)
{
    std::vector<Cell> approaches;
    for (const Cell cell : cellsOf(piece, movers)) {
        if (piece.isUnderfoot()) {
            approaches.insert(approaches.end(), {cell, room.reflected(cell)});
        } else {
            for (const Direction direction : allOf<Direction>())
                approaches.push_back(cell.toward(direction));
        }
    }
    return approaches;
}

std::optional<int> stepsTo(const std::vector<Cell>& cells, const Distances& distances)
{
    int least = unreachable;
    for (const Cell cell : cells)
        least = std::min(least, distances.at(cell));
    return least == unreachable ? std::nullopt : std::optional(least);
}

std::optional<Direction> downhill(Cell cell, Direction facing, const Distances& distances)
{
    const Direction best = std::ranges::min(outwardFrom(facing), {}, [&](Direction direction) {
        return distances.at(cell.toward(direction));
    });
    return distances.at(cell.toward(best)) < distances.at(cell) ? std::optional(best)
                                                                : std::nullopt;
}

Cell nearestReachable(Cell wanted, const Distances& distances)
{
    return std::ranges::min(distances.cells(), {}, [&](Cell cell) {
        const int steps = distances.at(cell);
        return std::pair(steps == unreachable ? unreachable : gapBetween(cell, wanted), steps);
    });
}

} // namespace ratking::world
