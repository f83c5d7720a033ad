#include "core/battle/stats.h"

#include "core/battle/in_force.h"
#include "core/battle/sum.h"

namespace ratking::battle {
namespace {

template <typename Visit>
void forEachStatus(const Entity& entity, Visit visit)
{
    if (!entity.hasAnyStatus())
        return;
    for (const Status status : allOf<Status>()) {
        if (entity.statuses[status])
            visit(status);
    }
}

Fraction mutatedBy(const Rulebook& rules, const Entity& entity, Quantity quantity, Fraction value)
{
    if (entity.passives.empty())
        return value;
    Fraction product = 1;
    forEachOwnPassive(rules, entity, [&](PassiveId passive) {
        for (const Mutator& mutator : rules[passive].mutators) {
            if (mutator.of == quantity && isMet(mutator.proviso, entity, entity))
                product = compounded(product, Fraction::hundredths(mutator.factor));
        }
    });
    return value * product;
}

} // namespace

Fraction statOf(const Rulebook& rules, const Entity& entity, Stat stat)
{
    const Fraction base = entity.stats()[stat];
    Fraction value =
        base * Fraction::hundredths(std::max(0, 100 + rules.levelStep * entity.levels[stat]));
    forEachStatus(entity, [&](Status status) {
        if (const Hundredths factor = rules.statuses[status].statFactors[stat]; factor != 100)
            value *= Fraction::hundredths(factor);
    });
    constexpr EnumMap<Stat, Quantity> quantities{
        {Quantity::Attack, Quantity::Defense, Quantity::Speed}};
    value = mutatedBy(rules, entity, quantities[stat], value);
    if (stat == Stat::Defense)
        return std::max(value, base * Fraction::hundredths(rules.defenseFloor));
    return value;
}

int priorityOf(const Rulebook& rules, const Entity& entity)
{
    if (!entity.hasAnyStatus())
        return entity.priority;
    for (const Status status : allOf<Status>()) {
        if (const auto locked = rules.statuses[status].lockedPriority;
            entity.statuses[status] && locked)
            return *locked;
    }
    return entity.priority;
}

int apCostOf(const Rulebook& rules, const Entity& user, const Move& move)
{
    if (user.passives.empty())
        return std::min(user.base.ap, shareOf(user.base.ap, move.apCost));
    const Fraction cost = Fraction(user.base.ap) * Fraction::hundredths(move.apCost);
    return std::min(user.base.ap,
                    mutatedBy(rules, user, Quantity::ApCost, cost).rounded(Rounding::Nearest));
}

} // namespace ratking::battle
