#pragma once

#include "core/battle/board.h"

#include <limits>

namespace ratking::battle {

/// The stat after levels, statuses and passives, unrounded.
Fraction statOf(const Rulebook& rules, const Entity& entity, Stat stat);

int priorityOf(const Rulebook& rules, const Entity& entity);

/// The first of the entity's statuses that has this trait, such as &StatusRule::stopsActing.
inline std::optional<Status> statusWith(const Rulebook& rules, const Entity& entity,
                                        bool StatusRule::*trait)
{
    if (!entity.hasAnyStatus())
        return std::nullopt;
    for (const Status status : allOf<Status>()) {
        if (entity.statuses[status] && rules.statuses[status].*trait)
            return status;
    }
    return std::nullopt;
}

/// A share of `whole`, to the nearest, halves up: how every amount but damage is rounded.
constexpr int shareOf(int whole, Hundredths share)
{
    return static_cast<int>(std::min<std::int64_t>((std::int64_t{whole} * share + 50) / 100,
                                                   std::numeric_limits<int>::max()));
}

int apCostOf(const Rulebook& rules, const Entity& user, const Move& move);

} // namespace ratking::battle
