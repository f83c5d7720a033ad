#pragma once

#include "core/battle/board.h"

namespace ratking::duel {

/// A mark or a status, and how much of its time is left.
struct EffectBar {
    std::variant<battle::PassiveId, battle::Status> what;
    bool harmful = true;
    battle::Ticks left = 0;
    battle::Ticks whole = 0;
};

/// From top to bottom: the harmful ones and then the helpful ones, with the longest outermost.
std::vector<EffectBar> effectBarsOf(const battle::Rulebook& book, const battle::Entity& bearer);

} // namespace ratking::duel
