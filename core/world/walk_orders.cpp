// How the party carries out what it has been told.

#include "core/world/walk.h"

#include <utility>

namespace ratking::world {

void Walk::steer(const Steer& order)
{
    m_running = order.running;
    m_orders.held = order.direction;
    if (order.direction) {
        m_orders.goal.reset();
        if (!order.alreadyHeld)
            m_orders.owed = order.direction;
    }
}

void Walk::setOut(const WalkTo& order, const Progress& progress)
{
    const Cell inside = m_room->tiles.wrapped(order.cell);
    const Cell wanted{std::clamp(inside.x, -1, m_room->tiles.width()),
                      std::clamp(inside.y, -1, m_room->tiles.height())};
    const Distances distances = planAround(footing(), progress).distancesFrom({footing()});
    const Piece* piece = presentAt(wanted, progress);

    m_running = order.running;
    m_orders = {};
    if (piece && piece->isUsable()
        && world::stepsTo(approachesTo(*piece, *m_room, m_now.movers), distances)) {
        m_orders.goal = wanted;
        m_orders.quarry = piece;
    } else {
        // Beyond the glass, it is the reflection that goes there.
        const Cell reflection = m_room->reflected(wanted);
        m_orders.goal = distances.at(reflection) == unreachable
                            ? nearestReachable(wanted, distances)
                            : reflection;
    }
}

/// Starts the next step, or does what the party came for.
std::optional<Event> Walk::followOrders(const Progress& progress)
{
    for (const Piece* piece : underfoot(progress)) {
        if (piece->is<Key>() || (piece->is<Trigger>() && !piece->as<Trigger>()->repeats))
            return SteppedOnTrigger{piece};
    }
    if (std::optional<Event> event = overtaken(progress))
        return event;
    if (std::exchange(m_orders.use, false)) {
        if (const Piece* piece = usable(progress))
            return meet(*piece, progress);
    }
    if (const std::optional<Direction> owed = std::exchange(m_orders.owed, std::nullopt))
        return push(*owed, progress);
    if (m_orders.held)
        return push(*m_orders.held, progress);
    return m_orders.goal ? approachGoal(progress) : std::nullopt;
}

/// The route is found afresh at each cell, so it is right whatever has come, gone or moved.
std::optional<Event> Walk::approachGoal(const Progress& progress)
{
    const Piece* quarry = m_orders.quarry;
    if (quarry && !progress.isPresent(*m_room, *quarry))
        quarry = nullptr;
    if (quarry && directionOf(*quarry))
        return meet(*quarry, progress);
    if (quarry && mover(*quarry))
        m_orders.goal = mover(*quarry)->cell;

    const FloorPlan plan = planAround(cell(), progress);
    std::vector<Cell> ends =
        quarry ? approachesTo(*quarry, *m_room, m_now.movers) : std::vector{*m_orders.goal};
    std::erase_if(ends, [&](Cell end) { return !plan.isFree(end); });
    if (const std::optional<Direction> way = downhill(cell(), m_facing, plan.distancesFrom(ends))) {
        m_facing = *way;
        stepTo(cell().toward(*way), plan, progress);
    } else {
        m_orders.goal.reset();
    }
    return std::nullopt;
}

std::optional<Event> Walk::push(Direction direction, const Progress& progress)
{
    if (!m_room->firstPerson)
        m_facing = direction;
    const Cell ahead = cell().toward(direction);
    const Piece* piece = presentAt(ahead, progress);
    if (piece && piece->is<Exit, Enemy, Door>())
        return meet(*piece, progress);
    if (const FloorPlan plan = planAround(cell(), progress); plan.canStepOn(ahead))
        stepTo(ahead, plan, progress);
    return std::nullopt;
}

/// Turns to a usable piece beside the leader, and uses it.
std::optional<Event> Walk::meet(const Piece& piece, const Progress& progress)
{
    m_facing = *directionOf(piece);
    if (const Exit* exit = piece.as<Exit>()) {
        if (!isCornered(piece))
            return std::nullopt;
        if (!progress.isOpen(*exit))
            return ExitLocked{&piece};
        stepTo(cell().toward(m_facing), planAround(cell(), progress), progress);
        return std::nullopt;
    }
    if (piece.is<Enemy>())
        return touch(piece);
    if (piece.is<Rest>())
        return Rested{&piece};
    return UsedPiece{&piece};
}

std::optional<Direction> Walk::directionOf(const Piece& piece) const
{
    const std::vector<Cell> cells = cellsOf(piece, m_now.movers);
    for (const Direction direction : outwardFrom(m_facing)) {
        if (std::ranges::count(cells, m_room->tiles.wrapped(cell().toward(direction))) > 0)
            return direction;
    }
    return std::nullopt;
}

} // namespace ratking::world
