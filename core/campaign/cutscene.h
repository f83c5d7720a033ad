#pragma once

#include "core/campaign/state.h"
#include "core/content/script_interface.h"
#include "core/world/walk.h"

namespace ratking::campaign {

/// Carries out one of a cutscene's commands in the room, and gives the beat to show. There is none
/// if somebody it names is not there just now; a name that the room lacks altogether is a fault.
std::optional<world::Staging> stage(const content::Direction& direction, const Location& where,
                                    const State& state, const content::Content& content,
                                    world::Walk& walk, Diagnostics& faults);

} // namespace ratking::campaign
