#pragma once

#include "core/battle/habit.h"
#include "core/battle/rulebook.h"

namespace ratking::battle {

enum class Difficulty : std::uint8_t { Easy, Intended };

/// One column of the difficulty table, as data gives it.
struct DifficultyRules {
    Handicap handicap;
    bool intentsShown = false;
    bool jointPlans = true; ///< If not, only a boss's side has them.
    bool stacksRefillAfterBattle = false;
    std::optional<MemoryTier> memory; ///< In place of each enemy's own.
    int inputsPerStrike = 5;          ///< Of an enemy who counts inputs.
};

} // namespace ratking::battle

template <>
inline constexpr auto ratking::enumNames<ratking::battle::Difficulty> =
    ratking::names("easy", "intended");
