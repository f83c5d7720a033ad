#include "core/battle/move.h"

namespace ratking::battle {

bool isDamage(const Step& step)
{
    const auto* echo = std::get_if<effect::Echo>(&step.effect);
    return std::holds_alternative<effect::Damage>(step.effect)
           || std::holds_alternative<effect::FlatDamage>(step.effect)
           || std::holds_alternative<effect::Sap>(step.effect) || (echo && !echo->heals);
}

bool Move::damages() const
{
    return std::ranges::any_of(
        steps, [](const Step& step) { return step.on == Whom::Target && isDamage(step); });
}

} // namespace ratking::battle
