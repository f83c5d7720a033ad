#pragma once

#include "core/battle/battle.h"

namespace ratking::battle {

/// A legal pick for each who has one: the first orb that it may use, going round from any, against
/// the first target that this allows, going round likewise.
Picks randomPicks(const Battle& battle, Dice& dice);

} // namespace ratking::battle
