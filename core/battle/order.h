#pragma once

#include "core/battle/board.h"

namespace ratking::battle {

/// Everyone who is up, in the order in which they would act if the turn were resolved now.
/// Under tempo only the first acts in it, and the rest follow as their own turns will come.
Slots turnOrder(const Rulebook& rules, const Board& board);
/// The same, for whoever has the board's ranks at hand.
Slots turnOrder(const Rulebook& rules, const Board& board, const Ranks& ranks);

/// The last in `order` who is still up.
std::optional<Slot> lastUpIn(const Slots& order, const Board& board);

} // namespace ratking::battle
