#include "core/content/room_check.h"

#include "core/base/spelling.h"
#include "core/content/swap_check.h"
#include "core/world/floor_plan.h"

namespace ratking::content {
namespace {

/// The pieces that matter and that cannot be walked to from `way`.
std::vector<const world::Piece*> cutOffFrom(const world::Piece& way, const world::Room& room,
                                            const world::FloorPlan& plan)
{
    const world::Distances distances = plan.distancesFrom({room.landing(way)});
    std::vector<const world::Piece*> cutOff;
    for (const world::Piece& piece : room.pieces) {
        if (piece.mustBeReached() && !world::stepsTo(world::approachesTo(piece, room), distances))
            cutOff.push_back(&piece);
    }
    return cutOff;
}

/// Walks from the way in that reaches most, so that the blame falls on what is walled off.
void checkOnFoot(const world::Room& room, Diagnostics& problems)
{
    const auto plan = world::FloorPlan::atItsEmptiest(room);
    const world::Piece* start = nullptr;
    std::vector<const world::Piece*> cutOff;
    for (const world::Piece& way : room.pieces) {
        if (!way.isWayIn())
            continue;
        const auto isOnLanding = [&](const world::Piece& piece) {
            return piece.patrol() && piece.cells.front() == room.landing(way);
        };
        if (!plan.isFree(room.landing(way)) || std::ranges::any_of(room.pieces, isOnLanding)) {
            problems.push_back(
                {way.where, RK_PHRASE("Rooms", "something stands in front of '%1'").arg(way.id)});
            return;
        }
        if (auto missed = cutOffFrom(way, room, plan); !start || missed.size() < cutOff.size()) {
            start = &way;
            cutOff = std::move(missed);
        }
    }
    for (const world::Piece* piece : cutOff) {
        problems.push_back(
            {piece->where, RK_PHRASE("Rooms", "'%1' cannot be reached on foot from '%2'")
                               .arg(piece->id)
                               .arg(start->id)});
    }
}

} // namespace

void checkRooms(const world::Rooms& rooms, Diagnostics& problems)
{
    for (const auto& [id, room] : rooms) {
        for (const world::Piece& piece : room.pieces) {
            if (const auto* exit = piece.as<world::Exit>()) {
                if (exit->to.room)
                    checkDestination(exit->to, rooms, problems);
                if (exit->instead)
                    checkDestination(exit->instead->to, rooms, problems);
            } else if (const auto* swap = piece.as<world::Swap>()) {
                checkDestination({swap->room}, rooms, problems);
                if (rooms.contains(swap->room.id))
                    checkSwap(piece, room, rooms.at(swap->room.id), problems);
            }
        }
        checkOnFoot(room, problems);
    }
}

void checkDestination(const world::Destination& destination, const world::Rooms& rooms,
                      Diagnostics& problems)
{
    const auto& [room, wayIn] = destination;
    const auto found = rooms.find(room.id);
    if (found == rooms.end()) {
        problems.push_back({room.where, RK_PHRASE("Rooms", "there is no room '%1'").arg(room.id),
                            nearestName(room.id, keysOf(rooms))});
    } else if (wayIn && !found->second.wayIn(wayIn.id)) {
        problems.push_back({wayIn.where,
                            RK_PHRASE("Rooms", "the room '%1' has no exit or entrance '%2'")
                                .arg(room.id)
                                .arg(wayIn.id),
                            nearestName(wayIn.id, found->second.wayInIds())});
    }
}

} // namespace ratking::content
