#pragma once

#include "core/battle/terms.h"

namespace ratking::campaign {

/// How near an enemy who counts inputs is to striking.
struct InputCount {
    battle::Slot keeper{};
    int made = 0;  ///< Since the last strike.
    int every = 0; ///< The press on which the strike comes.
    /// The strike's move, if it is being charged or is one that the keeper announces.
    std::optional<battle::MoveId> coming;

    /// Until the strike, the press that brings it included.
    int left() const { return every - made; }

    bool operator==(const InputCount&) const = default;
};

} // namespace ratking::campaign
