#pragma once

#include "core/battle/menu.h"

namespace ratking::battle {

/// The fewest steps between two rows of a list that wraps: forward if positive.
int stepsBetween(int from, int to, int rows);

/// The presses of Previous, Next, Confirm and Cancel that an input stands for, so that a click or
/// a hotkey can be counted as keys would be. None at all if the menu would refuse the input.
std::optional<std::vector<MenuInput>> keyPressesFor(const Menu& menu, const MenuInput& input);

} // namespace ratking::battle
