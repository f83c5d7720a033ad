#pragma once

#include "core/campaign/deed.h"

namespace ratking::lab {

/// A battle written out as a scenario file.
struct Keepsake {
    std::string text;
    int turns = 0;
};

/// `design` with as many of the turns in `deeds` as `ratking-cli battle` would play the same way.
/// It stops short of one that needs what a scenario cannot say, such as a summoned entity's pick.
Keepsake keepsakeOf(battle::Scenario design, const campaign::Deeds& deeds,
                    const battle::Rulebook& rules);

} // namespace ratking::lab
