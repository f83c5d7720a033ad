#pragma once

#include "core/mind/log.h"
#include "core/mind/plans.h"
#include "core/mind/temperament.h"

namespace ratking::mind {

/// The most turns that the mind imagines before it picks. Work is counted, and never timed, so
/// that a seed replays on any machine.
inline constexpr int workBudget = 1200;

/// What the difficulty allows the mind.
struct Latitude {
    /// With them, each enemy's options are weighed after the others' picks, and may bind a partner;
    /// without, each acts as if it were alone.
    bool jointPlans = true;
    std::optional<battle::MemoryTier> memory; ///< In place of each enemy's own.
};

/// What the enemies will do this turn, and what they promise for the next.
struct Plan {
    battle::Picks picks;
    battle::Picks announcements;
    battle::SlotMap<Scheme> schemes;
    /// For each enemy whose pick a prediction changed, what it had noticed.
    battle::SlotMap<std::optional<battle::Habit>> noticed;
    /// With no options for an enemy that has no pick, or whose pick is its part in another's plan.
    battle::SlotMap<Reasoning> reasoning;
    int turnsImagined = 0;
};

/// The one mind behind every enemy. It is given the enemies' observation and its log of what it has
/// watched, so it cannot know the party's picks, its unseen orbs or the battle's dice.
Plan planTurn(const battle::Observation& seen, const battle::SlotMap<Temperament>& temperaments,
              const Log& log, const Latitude& latitude, Dice& dice);

} // namespace ratking::mind
