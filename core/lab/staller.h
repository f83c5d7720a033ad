#pragma once

#include "core/battle/observation.h"

namespace ratking::lab {

/// The picks of a party that plays for time. It poisons and burns, heals, cures and weakens, and
/// otherwise guards; it hits nobody except to leave such an ailment. No boss should fall to this.
battle::Picks stall(const battle::Observation& seen);

} // namespace ratking::lab
