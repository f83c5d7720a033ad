#include "core/battle/repeat.h"

namespace ratking::battle {

std::optional<int> rowToRepeat(const Menu& menu, const Picks& last)
{
    if (!menu.actor() || !last[*menu.actor()])
        return std::nullopt;
    const auto move = std::ranges::find(menu.moves(), last[*menu.actor()]->move, &MoveOption::move);
    if (move == menu.moves().end() || move->refusal || move->onStone)
        return std::nullopt;
    return static_cast<int>(move - menu.moves().begin());
}

std::vector<MenuInput> pressesToRepeat(Menu menu, const Observation& seen, const Picks& last)
{
    using enum MenuInput::Kind;
    std::vector<MenuInput> presses;
    const auto press = [&](MenuInput::Kind kind, std::ptrdiff_t index = 0) {
        menu.apply(presses.emplace_back(MenuInput{kind, static_cast<int>(index)}));
    };

    while (const std::optional<int> row = rowToRepeat(menu, last)) {
        const Pick pick = *last[*menu.actor()];
        while (menu.stage() != Menu::Stage::Move)
            press(Cancel);
        press(Point, *row);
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
