#include "core/duel/rules.h"

namespace ratking::duel {

std::vector<MoveId> Rules::abilitiesOf(Kind kind) const
{
    std::vector<MoveId> found;
    for (std::size_t i = 0; i < abilities.size(); ++i) {
        if (abilities[i].kind == kind)
            found.push_back(static_cast<MoveId>(i));
    }
    return found;
}

std::vector<const Rival*> Rules::menuRivals() const
{
    std::vector<const Rival*> found;
    for (const auto& [id, rival] : rivals) {
        if (rival.inMenu)
            found.push_back(&rival);
    }
    std::ranges::stable_sort(found, {}, [](const Rival* rival) {
        return std::pair(rival->lesson.empty(), rival->strength);
    });
    return found;
}

bool Rules::harms(MoveId ability) const
{
    const auto givesHarm = [this](const battle::Step& step) {
        const auto* give = std::get_if<battle::effect::Give>(&step.effect);
        return give && step.on == battle::Whom::Target && harms(give->passive);
    };
    return book[ability].damages() || std::ranges::any_of(book[ability].steps, givesHarm);
}

bool Rules::harms(battle::PassiveId mark) const
{
    return std::ranges::any_of(book[mark].triggers, [](const battle::Trigger& trigger) {
        return trigger.on == battle::Occasion::TurnEnd
               && std::ranges::any_of(trigger.steps, battle::isDamage);
    });
}

Abilities abilitiesOf(const Team& team)
{
    Abilities abilities{};
    std::ranges::transform(team, abilities.begin(), &Duellist::ability);
    return abilities;
}

} // namespace ratking::duel
