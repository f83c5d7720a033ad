#include "core/battle/repeat.h"

namespace ratking::battle {

std::vector<MenuInput> pressesToRepeat(Menu menu, const Observation& seen, const Picks& last)
{
    using enum MenuInput::Kind;
    std::vector<MenuInput> presses;
    const auto press = [&](MenuInput::Kind kind, std::ptrdiff_t row = 0) {
        menu.apply(presses.emplace_back(MenuInput{kind, static_cast<int>(row)}));
    };

    while (menu.actor() && last[*menu.actor()]) {
        const Pick pick = *last[*menu.actor()];
        const auto move = std::ranges::find(menu.moves(), pick.move, &MoveOption::move);
        if (move == menu.moves().end() || move->refusal || move->onStone)
            break;
        while (menu.stage() != Menu::Stage::Move)
            press(Cancel);
        press(Point, move - menu.moves().begin());
        press(Confirm);
        if (menu.stage() != Menu::Stage::Target)
            continue;
        // Repeating must never finish off the fallen: a death is always somebody's decision.
        const auto target = std::ranges::find(menu.targets(), pick.target, &TargetOption::target);
        if (target != menu.targets().end() && seen.estimate()[target->target].up())
            press(Point, target - menu.targets().begin());
        const bool standing = seen.estimate()[menu.targets()[menu.targetCursor()].target].up();
        if (!standing && !seen.rules()[pick.move].revives())
            break;
        press(Confirm);
    }
    return presses;
}

} // namespace ratking::battle
