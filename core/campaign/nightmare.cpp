#include "core/campaign/nightmare.h"

#include "core/campaign/travel.h"

#include <utility>

namespace ratking::campaign {
namespace {

constexpr std::size_t roomsInAQuery = 2;

std::string drawFrom(std::vector<world::Reference>& pile, Dice& dice)
{
    const auto drawn = pile.begin() + static_cast<std::ptrdiff_t>(dice.below(pile.size()));
    std::string id = drawn->id;
    pile.erase(drawn);
    return id;
}

/// A room that is dreamt again is as it was the first time.
void forgetRoom(State& state, const world::Room& room)
{
    state.visitedRooms.erase(room.id);
    for (const world::Piece& piece : room.pieces) {
        state.removed.erase(pieceKey(room.id, piece.id));
        if (piece.is<world::Key>())
            state.keys.erase(piece.key().id);
    }
}

void rememberWaking(State& state)
{
    if (!state.nightmare)
        state.nightmare = {spotOf(state), state.music};
}

} // namespace

world::Walk fallAsleep(State& state, const content::Content& content, const std::string& room,
                       std::string_view wayIn)
{
    rememberWaking(state);
    return enterRoom(state, content, room, wayIn);
}

world::Walk beginQuery(State& state, const content::Content& content)
{
    content::Queries piles = *content.chapter(state.chapter)->queries;
    rememberWaking(state);
    while (state.nightmare->rooms.size() < roomsInAQuery && !piles.rooms.empty()) {
        const world::Room& room = content.rooms.at(drawFrom(piles.rooms, state.storyDice));
        state.nightmare->rooms.push_back(room.id);
        forgetRoom(state, room);
        for (const world::Piece& piece : room.pieces) {
            if (const auto* swap = piece.as<world::Swap>())
                forgetRoom(state, content.rooms.at(swap->room.id));
        }
    }
    state.nightmare->encounter = drawFrom(piles.encounters, state.storyDice);
    planTalk(state, piles.opening);
    return dreamOn(state, content);
}

world::Walk dreamOn(State& state, const content::Content& content)
{
    if (!state.nightmare) {
        const world::Destination& start = content.chapter(state.chapter)->start;
        return enterRoom(state, content, start.room.id, start.wayIn.id);
    }
    if (!state.nightmare->rooms.empty()) {
        const std::string room = state.nightmare->rooms.front();
        state.nightmare->rooms.erase(state.nightmare->rooms.begin());
        return enterRoom(state, content, room, content::Queries::wayIn);
    }
    if (!state.nightmare->encounter.empty())
        state.agenda.push_back({Task::Kind::Fight, state.nightmare->encounter});
    state.agenda.push_back({Task::Kind::Wake, state.chapter});
    if (const auto& queries = content.chapter(state.chapter)->queries)
        planTalk(state, queries->waking);
    return walkIn(state, content);
}

world::Walk wake(State& state, const content::Content& content)
{
    const std::optional<Nightmare> over = std::exchange(state.nightmare, std::nullopt);
    if (!over)
        return walkIn(state, content);
    world::Walk walk = standAt(state, content, over->waking);
    state.music = over->music;
    return walk;
}

} // namespace ratking::campaign
