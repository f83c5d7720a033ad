#pragma once

#include "core/battle/board.h"

#include <limits>

namespace ratking::battle {

/// What the entity's statuses and its own passives make of a stat.
Fraction altered(const Rulebook& rules, const Entity& entity, Stat stat, Fraction plain);

inline bool isUnaltered(const Rulebook& rules, const Entity& entity, Stat stat)
{
    return !entity.statusAmong(rules.statusesThat.change[stat]) && entity.passives.empty();
}

/// The stat after levels alone, in hundredths.
inline std::int64_t levelled(const Rulebook& rules, const Entity& entity, Stat stat)
{
    return std::int64_t{entity.stats()[stat]}
           * std::max(0, 100 + rules.levelStep * entity.levels[stat]);
}

/// The stat after levels, statuses and passives, unrounded.
inline Fraction statOf(const Rulebook& rules, const Entity& entity, Stat stat)
{
    const std::int64_t floor =
        stat == Stat::Defense ? std::int64_t{entity.stats()[stat]} * rules.defenseFloor : 0;
    if (isUnaltered(rules, entity, stat))
        return {std::max(levelled(rules, entity, stat), floor), 100};
    const Fraction value = altered(rules, entity, stat, {levelled(rules, entity, stat), 100});
    return floor == 0 ? value : std::max(value, Fraction(floor, 100));
}

int priorityOf(const Rulebook& rules, const Entity& entity);

/// A share of `whole`, to the nearest, halves up: how every amount but damage is rounded.
/// Neither may be negative.
constexpr int shareOf(int whole, Hundredths share)
{
    const auto hundredths = static_cast<std::uint64_t>(std::int64_t{whole} * share);
    return static_cast<int>(
        std::min<std::uint64_t>((hundredths + 50) / 100, std::numeric_limits<int>::max()));
}

/// A share of the user's base AP, after its own passives.
int alteredApCost(const Rulebook& rules, const Entity& user, Hundredths share);

inline int apCostOf(const Rulebook& rules, const Entity& user, const Move& move)
{
    return std::min(user.base.ap, user.passives.empty() ? shareOf(user.base.ap, move.apCost)
                                                        : alteredApCost(rules, user, move.apCost));
}

} // namespace ratking::battle
