#pragma once

#include "core/world/floor_plan.h"

// How the party keeps behind its leader without anyone sharing a cell.
namespace ratking::world {

/// The followers lined up behind the leader, or to one side where there is no floor behind.
Trail linedUp(Cell leader, Direction facing, const FloorPlan& plan);

/// Where the first `walkers` stand once the leader has stepped to `to`. Each takes a cell that
/// another has left; one who is in the leader's way changes places with her; one who has been left
/// behind hurries, two cells at a time.
Trail trailAfter(const Trail& trail, std::size_t walkers, Cell to, const FloorPlan& plan);

} // namespace ratking::world
