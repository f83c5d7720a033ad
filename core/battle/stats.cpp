#include "core/battle/stats.h"

#include "core/battle/in_force.h"
#include "core/battle/sum.h"

namespace ratking::battle {
namespace {

/// The product of the factors that the entity's own passives put on a quantity.
Fraction mutationOf(const Rulebook& rules, const Entity& entity, Quantity quantity)
{
    Fraction product = 1;
    forEachOwnPassive(rules, entity, [&](PassiveId passive) {
        for (const Mutator& mutator : rules[passive].mutators) {
            if (mutator.of == quantity && isMet(mutator.proviso, entity, entity))
                product = compounded(product, Fraction::hundredths(mutator.factor));
        }
    });
    return product;
}

/// Whether it is worth asking for mutationOf().
bool mayMutate(const Rulebook& rules, const Entity& entity, Quantity quantity)
{
    for (const Held& held : entity.passives) {
        for (const Mutator& mutator : rules[held.passive].mutators) {
            if (mutator.of == quantity)
                return true;
        }
    }
    return false;
}

} // namespace

Fraction altered(const Rulebook& rules, const Entity& entity, Stat stat, Fraction plain)
{
    Product value = plain;
    for (const Status status : entity.statusesHeld() & rules.statusesThat.change[stat])
        value *= Fraction::hundredths(rules.statuses[status].statFactors[stat]);
    static constexpr EnumMap<Stat, Quantity> quantities{
        {Quantity::Attack, Quantity::Defense, Quantity::Speed}};
    if (mayMutate(rules, entity, quantities[stat]))
        value *= mutationOf(rules, entity, quantities[stat]);
    return value;
}

int priorityOf(const Rulebook& rules, const Entity& entity)
{
    const std::optional<Status> lock = entity.statusAmong(rules.statusesThat.lockPriority);
    return lock ? *rules.statuses[*lock].lockedPriority : entity.priority;
}

int alteredApCost(const Rulebook& rules, const Entity& user, Hundredths share)
{
    if (!mayMutate(rules, user, Quantity::ApCost))
        return shareOf(user.base.ap, share);
    const Product cost = Fraction(user.base.ap) * Fraction::hundredths(share);
    return (cost * mutationOf(rules, user, Quantity::ApCost)).rounded(Rounding::Nearest);
}

} // namespace ratking::battle
