#include "core/lab/design.h"

#include "core/base/input_limits.h"
#include "core/battle/facet.h"
#include "core/content/scenario_loader.h"
#include "core/content/scenario_writer.h"

namespace ratking::lab {

using namespace battle;

Scenario designOf(const Setup& setup, const Rulebook& rules)
{
    Scenario design{.setup = setup, .seed = 1};
    design.setup.luck = Luck(Dice(design.seed, DiceStream::Battle));
    Diagnostics problems;
    return content::loadScenario({{}, content::writeScenario(design, rules)}, rules, problems)
        .value_or(design);
}

std::optional<Scenario> firstDesign(const Acquaintance& met)
{
    if (met.enemies().empty())
        return std::nullopt;
    Setup setup;
    for (const std::vector<Combatant>* all : {&met.members(), &met.enemies()})
        std::copy_n(all->begin(), std::min<std::size_t>(2, all->size()),
                    std::back_inserter(setup.combatants));
    return designOf(setup, met.content().rules);
}

Combatant enlisted(Combatant kind, Side side, const Setup& setup, const Rulebook& rules)
{
    kind.side = side;
    kind.countsInputs = kind.countsInputs && side == Side::Enemies && !setup.byTempo;
    for (const MoveId basic : rules.movesWith(Access::Basic)) {
        if (side == Side::Party && std::ranges::count(kind.orbs, basic, &Orb::move) == 0)
            toggle(basic, kind, rules);
    }
    return kind;
}

void keepInBounds(Combatant& one, const Rulebook& rules)
{
    const auto limit = [](int& number, int least, int most) {
        number = std::clamp(number, least, most);
    };
    limit(one.base.hp, 1, limits::baseStat);
    limit(one.base.ap, 1, limits::baseStat);
    for (const Stat stat : allOf<Stat>()) {
        limit(one.base.stats[stat], 1, limits::baseStat);
        limit(one.levels[stat], -rules.levelLimit, rules.levelLimit);
    }
    if (one.startHp)
        limit(*one.startHp, 1, one.base.hp);
    if (one.startAp)
        limit(*one.startAp, 0, one.base.ap);
}

bool toggle(MoveId move, Combatant& one, const Rulebook& rules)
{
    if (std::erase_if(one.orbs, [move](const Orb& orb) { return orb.move == move; }) > 0)
        return true;
    // A scenario may grant one more, and a splitter's facets lend her theirs.
    if (one.orbs.size() + 1 + (one.splits ? mostFacetOrbs(rules) : 0) >= maxOrbs)
        return false;
    const auto isBasic = [&](const Orb& orb) { return rules[orb.move].access == Access::Basic; };
    one.orbs.insert(std::ranges::find_if(one.orbs, isBasic), fullOrb(rules, move));
    return true;
}

bool toggle(PassiveId passive, Combatant& one)
{
    if (std::erase(one.passives, passive) > 0)
        return true;
    if (one.passives.size() == maxBrought)
        return false;
    one.passives.push_back(passive);
    return true;
}

} // namespace ratking::lab
