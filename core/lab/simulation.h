#pragma once

#include "core/campaign/fight.h"
#include "core/campaign/state.h"
#include "core/lab/tactics.h"

#include <functional>

namespace ratking::lab {

/// Sums over battles. They add up the same in any order, so threads and shards can be merged.
struct Totals {
    std::int64_t battles = 0;
    std::int64_t wins = 0; ///< The party's.
    std::int64_t turns = 0;
    std::int64_t actions = 0;     ///< Moves made or failed, by either side.
    std::int64_t predictions = 0; ///< Enemy moves that a prediction had changed.

    Totals& operator+=(const Totals& more);
    bool operator==(const Totals&) const = default;
};

/// Enters the picks through the fight's menu, and confirms the turn, unless a strike cuts in.
void enterPicks(campaign::Fight& fight, const battle::Picks& picks);

/// Gives the party's picks for the turn that is on.
using Player = std::function<battle::Picks(const campaign::Fight&)>;

/// Plays a fight to its end.
Totals playOut(campaign::Fight& fight, const Player& player);
Totals playOut(campaign::Fight& fight, BotKind bot, Dice& dice);

/// The seed of battle `number` in a run. It depends on no other battle.
Seed battleSeed(Seed run, std::int64_t number);

/// A scenario as the player would get it, with all of its dice from `seed`.
campaign::Lineup seededLineup(const battle::Scenario& scenario, Seed seed);

/// How one battle went.
struct Outcome {
    Totals totals;
    int health = 0;                   ///< The percentage of the party's HP that was left.
    std::vector<battle::MoveId> used; ///< By the party, each once. A spell counts as its stone.

    bool operator==(const Outcome&) const = default;
};

/// An encounter, ready to be fought again and again.
struct Trial {
    std::string encounter;
    campaign::State state; ///< As the story leaves it by then: see StoryParty.
    battle::DifficultyRules difficulty;
    BotKind bot = BotKind::Planner;
    /// Moves that the party must do without, or `splitting`: for weighing what a lesson teaches.
    std::vector<std::string> withheld;

    Outcome fight(const content::Content& content, Seed seed) const;
};

} // namespace ratking::lab
