#pragma once

#include "core/world/walk.h"

namespace ratking::world {

/// Something in a room that is worth walking to, and where it lies from the leader.
struct Bearing {
    const Piece* piece = nullptr;
    Cell cell; ///< For a WalkTo.
    int east = 0;
    int south = 0;
};

/// All that the party can get to and use, pick up or set off, the nearest first. Beyond a mirror's
/// glass that is what her reflection can step on.
std::vector<Bearing> bearingsFrom(const Walk& walk, const Progress& progress);

} // namespace ratking::world
