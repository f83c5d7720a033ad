#pragma once

#include "core/campaign/state.h"
#include "core/world/walk.h"

// Travel without walking: between rests, and along the transit lines.
namespace ratking::campaign {

/// Where TravelTo can go from beside `from`, as "room/piece": from a rest, the chapter's other
/// rests that have been used; from a station, every other that has been seen.
std::vector<std::string> stopsFrom(const world::Piece& from, const State& state,
                                   const content::Content& content);

/// The same for whatever the party is standing beside. None in a nightmare, or during a chase.
std::vector<std::string> stopsInReach(const State& state, const content::Content& content,
                                      const world::Walk& walk, const world::Progress& progress);

/// Every enemy of the chapter learns what the best informed of them has seen, and will use it.
/// False if none of them had anything to tell.
bool shareWhatWasSeen(State& state, const content::Content& content);

} // namespace ratking::campaign
