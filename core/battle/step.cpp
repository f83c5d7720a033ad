#include "core/battle/step.h"

namespace ratking::battle {

bool isDamage(const Step& step)
{
    const auto* echo = std::get_if<effect::Echo>(&step.effect);
    return std::holds_alternative<effect::Damage>(step.effect)
           || std::holds_alternative<effect::FlatDamage>(step.effect)
           || std::holds_alternative<effect::Sap>(step.effect) || (echo && !echo->heals);
}

Steps::Steps(std::vector<Step> list) : m_list(std::move(list))
{
    for (const Step& step : m_list) {
        m_kinds |= std::uint64_t{1} << step.effect.index();
        m_damageTarget |= step.on == Whom::Target && isDamage(step);
        m_haveProvisos |= step.proviso.has_value();
    }
    m_reachTheFallen = m_damageTarget || has<effect::HelpUp, effect::Revive>();
}

} // namespace ratking::battle
