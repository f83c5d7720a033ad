// A playthrough's rooms: what comes of walking in them, and the ways from one to another.

#include "core/base/overloaded.h"
#include "core/campaign/caches.h"
#include "core/campaign/nightmare.h"
#include "core/campaign/party.h"
#include "core/campaign/playthrough.h"
#include "core/campaign/stops.h"
#include "core/campaign/travel.h"

namespace ratking::campaign {

std::optional<Refusal> Playthrough::obey(const world::Command& command)
{
    if (activity() != Activity::Exploring)
        return Refusal::NotNow;
    m_outcome.events = m_walk.apply(command, m_progress);
    keepUpWith(m_state, m_content, m_walk);
    for (const world::Event& event : m_outcome.events)
        meet(event);
    carryOn();
    if (activity() != Activity::Exploring)
        m_walk.halt();
    return std::nullopt;
}

void Playthrough::meet(const world::Event& event)
{
    const auto cross = [&](const world::Crossed& crossed) {
        if (const auto* swap = crossed.piece->as<world::Swap>()) {
            m_walk.swapRoom(m_content.rooms.at(swap->room.id));
            keepUpWith(m_state, m_content, m_walk);
        }
        planMeeting(m_state, *crossed.piece);
    };
    std::visit(Overloaded{[&](const world::Stepped&) {},
                          [&](const world::TookExit& exit) {
                              moveTo(exit.to.room ? enterRoom(m_state, m_content, exit.to.room.id,
                                                              exit.to.wayIn.id)
                                                  : dreamOn(m_state, m_content));
                          },
                          [&](const world::Fell& fell) {
                              m_walk = {m_walk.room(), m_walk.tableau().wayIn};
                              keepUpWith(m_state, m_content, m_walk);
                              planMeeting(m_state, *fell.piece);
                          },
                          [&](world::Queried) { moveTo(beginQuery(m_state, m_content)); },
                          [&](const world::TouchedEnemy& touched) {
                              m_state.spotted = touched.spotted;
                              planMeeting(m_state, *touched.piece);
                          },
                          cross, [&](const auto& met) { planMeeting(m_state, *met.piece); }},
               event);
}

void Playthrough::moveTo(world::Walk walk)
{
    m_walk = std::move(walk);
    m_outcome.worthSaving = true;
}

bool Playthrough::tryPiece(const std::string& key)
{
    using enum Notice::Kind;
    const auto [room, piece] = world::findPiece(m_content.rooms, key);
    if (!piece)
        return false;
    const std::string lock = piece->key().id;
    if (piece->is<world::Exit, world::Door>() && !m_state.keys.contains(lock))
        return tell({Locked, {}, lock}, "refuse");

    m_state.removed.insert(key);
    if (piece->is<world::Door>())
        return tell({Unlocked, {}, lock}, "unlock");
    if (piece->is<world::Key>()) {
        m_state.keys.insert(lock);
        return tell({KeyFound, {}, lock}, "key");
    }
    if (!piece->is<world::Cache>())
        return false;

    using Verb = content::Direction::Verb;
    dealCaches(m_state, m_content, *m_content.chapter(room->chapter));
    const std::string& thing = m_state.caches.at(key);
    m_loot = {m_content.rules.findMove(thing) ? Verb::GiveOrb : Verb::GiveGear, {thing, {}}};
    m_outcome.worthSaving = true;
    const CacheCount count = cacheCount(m_state, m_content);
    return tell({CacheOpened, {}, thing, count.found, count.all}, "cache");
}

bool Playthrough::rest()
{
    refillStacks(m_state);
    if (!m_state.nightmare)
        m_state.lastRest = spotOf(m_state);
    m_outcome.worthSaving = true;
    return tell({Notice::Kind::Rested}, "rest");
}

/// A notice that is a conversation by itself.
bool Playthrough::tell(const Notice& notice, const char* sound)
{
    ++m_sceneNumber;
    m_conversation.emplace().overRoom = true;
    return announce(notice, sound);
}

void Playthrough::tripToRest()
{
    // An older way back is kept: this place was reached on foot, and that one may not be.
    if (!m_state.wayBack)
        m_state.wayBack = spotOf(m_state);
    moveTo(standAt(m_state, m_content, *m_state.lastRest));
    // Where every enemy's memory is fixed, there is nothing to be gained by telling them.
    if (!m_content.difficulties[m_state.difficulty].memory && !m_defeated)
        m_state.agenda.push_front({Task::Kind::Share});
    m_state.agenda.push_front({Task::Kind::Rest});
    m_defeated = false;
    carryOn();
}

std::optional<Refusal> Playthrough::obey(GoBack /*command*/)
{
    if (activity() != Activity::Exploring || m_state.nightmare)
        return Refusal::NotNow;
    if (!m_state.wayBack || m_walk.isHunted(m_progress))
        return Refusal::Unavailable;
    moveTo(standAt(m_state, m_content, *std::exchange(m_state.wayBack, std::nullopt)));
    return std::nullopt;
}

std::optional<Refusal> Playthrough::obey(const TravelTo& travel)
{
    if (activity() != Activity::Exploring)
        return Refusal::NotNow;
    if (std::ranges::count(stopsInReach(m_state, m_content, m_walk, m_progress), travel.stop) == 0)
        return Refusal::Unavailable;
    const auto [room, stop] = world::findPiece(m_content.rooms, travel.stop);
    moveTo({*room, *stop});
    keepUpWith(m_state, m_content, m_walk);
    m_outcome.sounds.emplace_back("travel");
    return std::nullopt;
}

} // namespace ratking::campaign
