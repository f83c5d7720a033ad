#include "core/duel/effect_bars.h"

namespace ratking::duel {

std::vector<EffectBar> effectBarsOf(const battle::Rulebook& book, const battle::Entity& bearer)
{
    std::vector<EffectBar> bars;
    for (const battle::Status status : allOf<battle::Status>()) {
        if (bearer.statuses[status])
            bars.push_back({status, true, bearer.statusTurns[status],
                            battle::untilEndOf(*book.statuses[status].turns)});
    }
    for (const battle::Held& held : bearer.passives) {
        const battle::Passive& mark = book[held.passive];
        bars.push_back(
            {held.passive, mark.harmful, held.turnsLeft, battle::untilEndOf(*mark.turns)});
    }
    std::ranges::stable_sort(
        bars, {}, [](const EffectBar& bar) { return bar.harmful ? -bar.left : bar.left; });
    return bars;
}

} // namespace ratking::duel
