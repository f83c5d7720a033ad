#pragma once

#include "core/world/room.h"

namespace ratking::content {

/// Reports the first thing by which a player on `swap` could tell that `room` had become `other`.
void checkSwap(const world::Piece& swap, const world::Room& room, const world::Room& other,
               Diagnostics& problems);

} // namespace ratking::content
