// Whoever moves in a room without being told to by the player: patrols, doors and cutscenes.

#include "core/world/patrol.h"
#include "core/world/walk.h"

#include <utility>

namespace ratking::world {
namespace {

/// Quicker than running.
constexpr int recedingPace = 8;

const Exit::Recession* recessionOf(const Piece& piece)
{
    const Exit* exit = piece.as<Exit>();
    return exit && exit->recedes ? &*exit->recedes : nullptr;
}

/// Whether a saved mover can still be that piece's.
bool suits(const Mover& mover, const Piece& piece, const Room& room)
{
    const Cell home = piece.cells.front();
    const auto isInPlace = [&](Cell cell) {
        if (const Exit::Recession* recession = recessionOf(piece))
            return cell.y == home.y && gapBetween(cell, home) <= recession->cells
                   && (cell == home || directionTo(home, cell) == recession->toward);
        return piece.is<Person, Enemy>() && room.tiles.contains(cell) && room.isFloor(cell);
    };
    const Cell next = mover.next.value_or(mover.cell);
    return isInPlace(mover.cell) && isInPlace(next) && gapBetween(mover.cell, next) <= 1
           && mover.covered < Stride::length
           && (!piece.patrol() || fitsRoute(mover, *piece.patrol(), home));
}

} // namespace

const Mover* Walk::mover(const Piece& piece) const
{
    const auto found = m_now.movers.find(piece.id);
    return found == m_now.movers.end() ? nullptr : &found->second;
}

std::optional<Cone> Walk::coneOf(const Piece& piece) const
{
    return piece.patrol() ? world::coneOf(*mover(piece), *piece.patrol()) : std::nullopt;
}

bool Walk::isHunted(const Progress& progress) const
{
    return std::ranges::any_of(present(progress), [&](const Piece* piece) {
        return piece->patrol() && mover(*piece)->isHunting();
    });
}

void Walk::placeMovers(const Movers& saved)
{
    m_now.movers.clear();
    for (const Piece& piece : m_room->pieces) {
        const auto found = saved.find(piece.id);
        if (found != saved.end() && suits(found->second, piece, *m_room))
            m_now.movers.insert(*found);
        else if (piece.patrol())
            m_now.movers[piece.id] = setOutOn(*piece.patrol(), piece.cells.front());
        else if (recessionOf(piece))
            moverFor(piece);
    }
}

void Walk::moveOthers(const Progress& progress)
{
    bool seen = false;
    for (auto& [id, mover] : m_now.movers) {
        const Piece& piece = *m_room->piece(id);
        if (!progress.isPresent(*m_room, piece))
            continue;
        if (piece.patrol()) {
            seen = patrol(piece, mover, progress) || seen;
        } else {
            mover.walk(recedingPace);
            if (!mover.next && isReceding(piece))
                mover.next = mover.cell.toward(recessionOf(piece)->toward);
        }
    }
    const int change = seen && progress.canBeQueried() ? 2 : -1;
    m_now.watched = std::clamp(m_now.watched + change, 0, Tableau::fullMeter);
}

/// A patrol's tick. True if it sees the leader.
bool Walk::patrol(const Piece& piece, Mover& mover, const Progress& progress)
{
    if (passTime(mover)) {
        const auto isInTheWay = [&](const Piece& other) {
            return &other != &piece && progress.isPresent(*m_room, other);
        };
        decide(mover, *piece.patrol(), {*m_room, isInTheWay, m_now.movers}, partyCells(progress));
    }
    const Point leader = Point::of(stride(0));
    const std::optional<Cone> cone = coneOf(piece);
    if (!cone || !cone->holds(leader) || !Sight(*m_room, progress).isClear(cone->eye, leader))
        return false;
    notice(mover, leader.cell());
    return true;
}

/// Whether it is a door with the party near it and somewhere left to go.
bool Walk::isReceding(const Piece& piece) const
{
    constexpr int shyness = 4;
    if (!recessionOf(piece))
        return false;
    const Cell door = mover(piece)->cell;
    return gapBetween(door, piece.cells.front()) < recessionOf(piece)->cells
           && gapBetween(door, footing()) <= shyness;
}

bool Walk::isCornered(const Piece& exit) const
{
    return !recessionOf(exit)
           || gapBetween(mover(exit)->cell, exit.cells.front()) == recessionOf(exit)->cells;
}

/// What the patrols do to a party that has just finished a step, or is standing.
std::optional<Event> Walk::overtaken(const Progress& progress)
{
    for (const auto& [id, mover] : m_now.movers) {
        const Piece& piece = *m_room->piece(id);
        if (hasCaught(mover, partyCells(progress)) && progress.isPresent(*m_room, piece))
            return touch(piece);
    }
    if (m_now.watched < Tableau::fullMeter)
        return std::nullopt;
    m_now.watched = 0;
    for (auto& [id, mover] : m_now.movers) {
        if (mover.isHunting())
            daze(mover);
    }
    return Queried{};
}

TouchedEnemy Walk::touch(const Piece& enemy)
{
    if (!enemy.patrol())
        return {&enemy};
    const bool spotted = mover(enemy)->isHunting();
    daze(moverFor(enemy));
    return {&enemy, spotted};
}

/// Where the party stands, and is stepping to.
std::vector<Cell> Walk::partyCells(const Progress& progress) const
{
    std::vector<Cell> cells;
    for (std::size_t place = 0; place < walkers(progress); ++place)
        cells.insert(cells.end(), {stride(place).from, stride(place).to});
    return cells;
}

Mover& Walk::moverFor(const Piece& piece)
{
    return m_now.movers.try_emplace(piece.id, Mover{piece.cells.front()}).first->second;
}

Cell Walk::cellOf(const Performer& who) const
{
    return who.piece ? cellsOf(*who.piece, m_now.movers).front() : stride(who.place).from;
}

staging::Move Walk::send(const Performer& who, Cell to, const Progress& progress)
{
    const auto isInTheWay = [&](const Piece& piece) {
        return &piece != who.piece && progress.isPresent(*m_room, piece);
    };
    FloorPlan plan(*m_room, isInTheWay, m_now.movers);
    const Cell start = cellOf(who);
    for (const Cell member : partyCells(progress)) {
        if (member != start)
            plan.block(member);
    }

    const Cell end = nearestReachable(to, plan.distancesFrom({start}));
    const Distances distances = plan.distancesFrom({end});
    std::vector<Cell> path{start};
    Direction facing = directionTo(start, end);
    while (const std::optional<Direction> way = downhill(path.back(), facing, distances)) {
        facing = *way;
        path.push_back(path.back().toward(facing));
    }

    if (who.piece) {
        Mover& mover = moverFor(*who.piece);
        mover.cell = end;
        mover.next.reset();
        mover.covered = 0;
    } else {
        m_now.trail[std::min(who.place, m_now.trail.size() - 1)] = end;
    }
    if (end != to || path.size() > 1)
        turn(who, end == to ? facing : directionTo(end, to));
    return {who, std::move(path)};
}

/// The way that a follower faces changes nothing, and is left to the view.
void Walk::turn(const Performer& who, Direction facing)
{
    if (who.piece)
        moverFor(*who.piece).facing = facing;
    else if (who.place == 0)
        m_facing = facing;
}

} // namespace ratking::world
