#include "core/world/walk.h"

#include "core/base/overloaded.h"
#include "core/world/trail.h"

#include <algorithm>
#include <utility>

namespace ratking::world {
namespace {

// Each divides Stride::length, so that a held key covers the same ground on every tick.
constexpr int walkingPace = 4;
constexpr int runningPace = 7;

} // namespace

Walk::Walk(const Room& room, std::string_view wayIn) : m_room(&room)
{
    const Piece& way = room.wayInOrFirst(wayIn);
    m_now.wayIn = way.id;
    placeMovers({});
    stand(room.landing(way), room.inward(way));
}

Walk::Walk(const Room& room, Cell leader, Direction facing, const Tableau& tableau)
    : Walk(room, tableau.wayIn)
{
    const Cell landing = cell();
    placeMovers(tableau.movers);
    const FloorPlan plan(
        room, [](const Piece& piece) { return !piece.when && !piece.isRemovable(); }, m_now.movers);
    if (!room.tiles.contains(leader) || !plan.isFree(leader)
        || !FloorPlan::atItsEmptiest(room).leadsOut(leader)) {
        placeMovers({});
        stand(landing, m_facing);
        return;
    }
    stand(leader, facing);
    m_now.watched = std::min(tableau.watched, Tableau::fullMeter);
    const auto isFloor = [&](Cell follower) { return room.isFloor(follower); };
    if (tableau.trail.front() == leader && std::ranges::all_of(tableau.trail, isFloor))
        m_now.trail = tableau.trail;
}

Walk::Walk(const Room& room, const Piece& stop) : Walk(room, std::string_view())
{
    const FloorPlan plan(room, [](const Piece& piece) { return !piece.when; });
    const Distances distances = FloorPlan::atItsEmptiest(room).distancesFrom({cell()});
    const Cell beside = std::ranges::min(approachesTo(stop, room), {}, [&](Cell approach) {
        const int steps = distances.at(approach);
        return std::pair(steps == unreachable || !plan.isFree(approach), steps);
    });
    stand(beside, directionTo(beside, stop.cells.front()));
}

Events Walk::apply(const Command& command, const Progress& progress)
{
    Events events;
    std::visit(Overloaded{[&](Tick) { advance(progress, events); },
                          [&](const Steer& order) { steer(order); },
                          [&](const WalkTo& order) { setOut(order, progress); },
                          [&](Use) { m_orders.use = true; }, [&](Stop) { m_orders = {}; },
                          [&](Turn order) { m_facing = order.facing; }},
               command);

    // The next step starts on the tick that ends the last, so a held key never pauses.
    const bool hasLeft = !events.empty()
                         && (std::holds_alternative<TookExit>(events.back())
                             || std::holds_alternative<Fell>(events.back()));
    if (hasLeft) {
        m_orders = {};
    } else if (!m_next) {
        if (std::optional<Event> event = followOrders(progress)) {
            events.push_back(std::move(*event));
            m_orders = {};
        }
    }
    return events;
}

bool Walk::isIdle(const Progress& progress) const
{
    const auto isAstir = [&](const Piece* piece) {
        return piece->patrol() || isReceding(*piece) || (mover(*piece) && mover(*piece)->next);
    };
    return m_now.watched == 0 && std::ranges::none_of(present(progress), isAstir)
           && awaitsOrders(progress);
}

bool Walk::awaitsOrders(const Progress& progress) const
{
    if (m_next)
        return false;
    // A direction held against something is an order still, and what it met may have gone.
    Walk later = *this;
    return !later.followOrders(progress) && !later.m_next && later.m_facing == m_facing
           && !later.m_orders.goal;
}

void Walk::halt()
{
    m_orders = {};
    m_next.reset();
    m_covered = 0;
}

void Walk::swapRoom(const Room& room)
{
    m_room = &room;
    m_orders.quarry = nullptr;
    m_now.wayIn = room.wayInOrFirst(m_now.wayIn).id;
    placeMovers({});
}

Stride Walk::stride(std::size_t place) const
{
    place = std::min(place, m_now.trail.size() - 1);
    return {m_now.trail[place], m_next.value_or(m_now.trail)[place], m_covered};
}

std::vector<const Piece*> Walk::present(const Progress& progress) const
{
    std::vector<const Piece*> pieces;
    for (const Piece& piece : m_room->pieces) {
        if (progress.isPresent(*m_room, piece))
            pieces.push_back(&piece);
    }
    return pieces;
}

const Piece* Walk::presentAt(Cell at, const Progress& progress) const
{
    for (const auto& [id, mover] : m_now.movers) {
        const Piece& piece = *m_room->piece(id);
        if (std::ranges::count(cellsOf(piece, m_now.movers), m_room->tiles.wrapped(at)) > 0
            && progress.isPresent(*m_room, piece))
            return &piece;
    }
    const Piece* piece = m_room->pieceAt(at);
    return piece && !mover(*piece) && progress.isPresent(*m_room, *piece) ? piece : nullptr;
}

const Piece* Walk::usable(const Progress& progress) const
{
    for (const Direction direction : outwardFrom(m_facing)) {
        const Piece* piece = presentAt(footing().toward(direction), progress);
        // Nobody should leave a room or start a fight with their back turned.
        if (piece && piece->isUsable() && (direction == m_facing || !piece->is<Exit, Enemy>()))
            return piece;
    }
    return nullptr;
}

std::optional<int> Walk::stepsTo(const Piece& piece, const Progress& progress) const
{
    if (!progress.isPresent(*m_room, piece))
        return std::nullopt;
    return world::stepsTo(approachesTo(piece, *m_room, m_now.movers),
                          planAround(footing(), progress).distancesFrom({footing()}));
}

void Walk::stand(Cell leader, Direction facing)
{
    m_facing = facing;
    m_now.trail =
        linedUp(leader, facing, {*m_room, [](const Piece&) { return true; }, m_now.movers});
}

void Walk::advance(const Progress& progress, Events& events)
{
    moveOthers(progress);
    if (!m_next)
        return;
    m_covered += m_running ? runningPace : walkingPace;
    if (m_covered < Stride::length)
        return;

    const Trail reached = *std::exchange(m_next, std::nullopt);
    m_covered = 0;
    if (m_room->isFloor(reached.front())) {
        m_now.trail = reached;
        arrive(progress, events);
    } else if (const Piece* way = presentAt(reached.front(), progress)) {
        events.emplace_back(TookExit{way, progress.destinationOf(*way->as<Exit>())});
    }
}

void Walk::arrive(const Progress& progress, Events& events)
{
    const int overrun = cell().x - m_room->tiles.wrapped(cell()).x;
    m_laps += overrun / m_room->tiles.width();
    for (Cell& walker : m_now.trail)
        walker.x -= overrun;

    events.emplace_back(Stepped{cell()});
    for (const Piece* piece : underfoot(progress)) {
        if (piece->is<Trapdoor>()) {
            events.emplace_back(Fell{piece});
            return;
        }
        if (piece->is<Swap>() || (piece->is<Trigger>() && piece->as<Trigger>()->repeats))
            events.emplace_back(Crossed{piece});
    }
}

void Walk::stepTo(Cell to, const FloorPlan& plan, const Progress& progress)
{
    m_next = trailAfter(m_now.trail, walkers(progress), to, plan);
}

FloorPlan Walk::planAround(Cell leader, const Progress& progress) const
{
    return FloorPlan::around(leader, *m_room, progress, m_now.movers);
}

/// In first person the party is one pair of eyes.
std::size_t Walk::walkers(const Progress& progress) const
{
    return m_room->firstPerson ? 1
                               : std::clamp<std::size_t>(progress.walkers(), 1, m_now.trail.size());
}

/// The floor that the leader will be on when the next order can be followed.
Cell Walk::footing() const
{
    return m_next && m_room->isFloor(m_next->front()) ? m_next->front() : cell();
}

std::vector<const Piece*> Walk::underfoot(const Progress& progress) const
{
    std::vector<const Piece*> pieces;
    for (const Cell side : {cell(), m_room->reflected(cell())}) {
        const Piece* piece = presentAt(side, progress);
        if (piece && std::ranges::count(pieces, piece) == 0)
            pieces.push_back(piece);
    }
    return pieces;
}

} // namespace ratking::world
