#pragma once

#include "core/battle/board.h"
#include "core/mind/weighted_choice.h"

namespace ratking::mind {

/// The units that the appraisal is measured in.
inline constexpr Score fullHp = 600;
inline constexpr Score oneAction = 130;
/// How long something that has no end is expected to matter.
inline constexpr int turnsExpected = 3;

/// What marks, hazards or weather will yet do for one entity that they hold for, read from their
/// parts. Gear and innate passives count only for the uses that they have left.
/// What changes heals counts only if `healed`: if its side is known to have a healer.
Score passivesWorth(const battle::Rulebook& rules, const battle::Holdings& holdings, bool healed);

} // namespace ratking::mind
