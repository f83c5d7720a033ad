#pragma once

#include "core/battle/menu.h"

namespace ratking::battle {

/// The row of the move that whoever is choosing made last turn, if it can be made again.
std::optional<int> rowToRepeat(const Menu& menu, const Picks& last);

/// The presses that make the picks in `last` again, for those who have yet to pick. They stop at a
/// member whose move is refused. A target who has fallen gives way to the menu's suggestion.
std::vector<MenuInput> pressesToRepeat(Menu menu, const Observation& seen, const Picks& last);

} // namespace ratking::battle
