#pragma once

#include "core/campaign/state.h"
#include "core/world/walk.h"

// Into a nightmare and out again. Each of these gives the room that the leader is then in.
namespace ratking::campaign {

/// One that a script leads to, and ends.
world::Walk fallAsleep(State& state, const content::Content& content, const std::string& room,
                       std::string_view wayIn);

/// One that the seed puts together from the chapter's queries: two rooms, and a fight.
world::Walk beginQuery(State& state, const content::Content& content);

/// Through an exit that leads onward. After the last room the leader stays, and the fight is due.
/// Somebody who is awake comes out at the chapter's start.
world::Walk dreamOn(State& state, const content::Content& content);

world::Walk wake(State& state, const content::Content& content);

} // namespace ratking::campaign
