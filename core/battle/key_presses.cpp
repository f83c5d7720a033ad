#include "core/battle/key_presses.h"

#include <cstdlib>

namespace ratking::battle {

int stepsBetween(int from, int to, int rows)
{
    const int forward = (to - from + rows) % rows;
    return 2 * forward <= rows ? forward : forward - rows;
}

std::optional<std::vector<MenuInput>> keyPressesFor(const Menu& menu, const MenuInput& input)
{
    using enum MenuInput::Kind;
    if (!Menu(menu).apply(input))
        return std::nullopt;

    std::vector<MenuInput> presses;
    if (input.kind == Point) {
        const int steps = stepsBetween(menu.cursor(), input.index, menu.rows());
        presses.assign(std::abs(steps), {steps > 0 ? Next : Previous});
    } else if (input.kind == Revisit) {
        for (Menu back = menu; back.picks()[static_cast<Slot>(input.index)];)
            back.apply(presses.emplace_back(MenuInput{Cancel}));
    } else {
        presses.push_back(input);
    }
    return presses;
}

} // namespace ratking::battle
