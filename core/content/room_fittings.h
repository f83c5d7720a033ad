#pragma once

#include "core/world/room.h"

namespace ratking::content {

/// Spells out the routes of a room's patrols, and reports whatever moves and has no room to: a
/// route that meets a wall or does not come home, or a door with no wall to recede along.
void fitMovingParts(world::Room& room, Diagnostics& problems);

/// Reports a loop or a mirror that the grid cannot carry. `grid` is the grid's place in the file.
void checkShape(const world::Room& room, const Location& grid, Diagnostics& problems);

} // namespace ratking::content
