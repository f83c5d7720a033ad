#include "core/campaign/travel.h"

#include "core/base/overloaded.h"
#include "core/campaign/hosts.h"

namespace ratking::campaign {
namespace {

void arriveIn(State& state, const content::Content& content, const world::Room& room)
{
    // A piece that a script chose plays on, until a room or another chapter brings its own.
    const auto left = content.rooms.find(state.room);
    if (room.music)
        state.music = room.music.id;
    else if (left != content.rooms.end()
             && (left->second.music || left->second.chapter != room.chapter))
        state.music = content.chapter(room.chapter)->music.id;

    state.room = room.id;
    const bool isNew = state.visitedRooms.insert(room.id).second;
    if (isNew)
        planTalk(state, room.onEnter);
    // A party that has walked back, or on beyond, has no more use for the way back.
    if (state.wayBack && (isNew || state.wayBack->room == room.id) && !state.nightmare)
        state.wayBack.reset();
    for (const world::Piece& piece : room.pieces) {
        if (piece.is<world::Station>())
            state.stops.insert(pieceKey(room.id, piece.id));
    }
}

} // namespace

void planTalk(State& state, const world::Reference& node)
{
    if (node)
        state.agenda.push_back({Task::Kind::Talk, node.id});
}

world::Walk walkIn(const State& state, const content::Content& content)
{
    return {content.rooms.at(state.room), state.cell, state.facing, state.tableau};
}

world::Walk enterRoom(State& state, const content::Content& content, const std::string& room,
                      std::string_view wayIn)
{
    world::Walk walk(content.rooms.at(room), wayIn);
    arriveIn(state, content, walk.room());
    keepUpWith(state, content, walk);
    return walk;
}

void keepUpWith(State& state, const content::Content& content, const world::Walk& walk)
{
    const world::Room& room = walk.room();
    if (state.room != room.id)
        arriveIn(state, content, room);
    state.cell = walk.cell();
    state.facing = walk.facing();
    state.tableau = walk.tableau();
    if (room.firstPerson) {
        for (const world::Cell cell :
             world::Sight(room, StoryProgress(content, state)).litFrom(state.cell))
            state.charted[room.id].insert(cell);
    }
}

world::Walk beginChapter(State& state, const content::Content& content,
                         const content::Chapter& chapter)
{
    state.chapter = chapter.id;
    state.music = chapter.music.id;
    state.goal.clear();
    state.lastRest.reset();
    state.wayBack.reset();
    state.nightmare.reset();
    planTalk(state, chapter.opening);
    return enterRoom(state, content, chapter.start.room.id, chapter.start.wayIn.id);
}

void planMeeting(State& state, const world::Piece& piece)
{
    const Task removal{Task::Kind::Remove, pieceKey(state.room, piece.id)};
    const Task attempt{Task::Kind::Try, removal.id};
    // The author's own words for a lock stand in for the game's.
    const auto tryLock = [&](const world::Reference& locked) {
        const bool lacksKey = piece.key() && !state.keys.contains(piece.key().id);
        if (lacksKey ? !locked : piece.is<world::Door>())
            state.agenda.push_back(attempt);
        else
            planTalk(state, locked);
    };
    const auto take = [&](const world::Reference& talk) {
        state.agenda.push_back(attempt);
        planTalk(state, talk);
    };
    std::visit(Overloaded{
                   [&](const world::Exit& exit) { tryLock(exit.locked); },
                   [&](const world::Door& door) { tryLock(door.locked); },
                   [&](const world::Key& key) { take(key.talk); },
                   [&](const world::Cache& cache) { take(cache.talk); },
                   [&](const world::Trapdoor& trapdoor) {
                       if (!state.memory.visits.contains(trapdoor.talk.id))
                           planTalk(state, trapdoor.talk);
                   },
                   [&](const world::Person& person) { planTalk(state, person.talk); },
                   [&](const world::Thing& thing) { planTalk(state, thing.talk); },
                   [&](const world::Rest& rest) {
                       if (!state.nightmare)
                           state.stops.insert(removal.id);
                       state.agenda.push_back({Task::Kind::Rest});
                       planTalk(state, rest.talk);
                   },
                   [&](const world::Trigger& trigger) {
                       if (!trigger.repeats)
                           state.agenda.push_back(removal);
                       planTalk(state, trigger.talk);
                   },
                   [&](const world::Enemy& enemy) {
                       // One who can be talked round may be tried again.
                       if (state.introduced.erase(removal.id) == 0 || piece.when)
                           planTalk(state, enemy.before);
                       state.agenda.push_back({Task::Kind::Fight, enemy.encounter.id});
                       state.agenda.push_back(removal);
                       planTalk(state, enemy.after);
                   },
                   [](const auto&) {},
               },
               piece.role);
}

bool isRevisiting(const State& state, const content::Content& content)
{
    return content.orderOf(content.rooms.at(state.room).chapter) < content.orderOf(state.chapter);
}

Spot spotOf(const State& state)
{
    return {state.room, state.cell, state.facing, state.tableau};
}

world::Walk standAt(State& state, const content::Content& content, const Spot& spot)
{
    world::Walk walk(content.rooms.at(spot.room), spot.cell, spot.facing, spot.tableau);
    std::optional<Spot> wayBack = state.wayBack;
    keepUpWith(state, content, walk);
    state.wayBack = std::move(wayBack);
    return walk;
}

const world::Piece* enemyAwaitingRemoval(const State& state, const content::Content& content)
{
    for (const world::Piece& piece : content.rooms.at(state.room).pieces) {
        if (piece.is<world::Enemy>() && !state.agenda.empty()
            && state.agenda.front() == Task{Task::Kind::Remove, pieceKey(state.room, piece.id)})
            return &piece;
    }
    return nullptr;
}

void leaveEnemyStanding(State& state, const world::Piece& enemy)
{
    state.introduced.insert(state.agenda.front().id);
    state.agenda.pop_front();
    const Task after{Task::Kind::Talk, enemy.as<world::Enemy>()->after.id};
    if (!state.agenda.empty() && state.agenda.front() == after)
        state.agenda.pop_front();
}

bool canBeBegunAgain(const State& state, const content::Content& content)
{
    const auto beginsIt = [&](const auto* role) {
        return role && state.agenda.front() == Task{Task::Kind::Talk, role->talk.id};
    };
    return state.agenda.size() == 1
           && std::ranges::any_of(
               content.rooms.at(state.room).pieces, [&](const world::Piece& piece) {
                   return beginsIt(piece.as<world::Person>()) || beginsIt(piece.as<world::Thing>());
               });
}

} // namespace ratking::campaign
