#pragma once

#include "core/battle/board.h"
#include "core/battle/habit.h"
#include "core/mind/weighted_choice.h"

namespace ratking::mind {

/// Everything but Plain is a joint plan.
enum class Scheme : std::uint8_t {
    Plain,
    PrimeThenDetonate,
    ChargeAndProtect,
    OverwritePrime,
    LinkBetween,
    BlockHeal,
    Revive,
    Flee,
};

/// Something that one enemy could do, alone or as the lead in a plan.
struct Option {
    struct Part {
        battle::Slot who;
        battle::Pick pick;
    };

    battle::Pick pick;
    Scheme scheme = Scheme::Plain;
    int turns = 1;               ///< How far to look for what it achieves: 1 or 2.
    int actions = 1;             ///< How many places in the order it takes up, over those turns.
    std::optional<Part> partner; ///< Binds another enemy in this turn.
    std::optional<Part> sequel;  ///< Is counted on for the next, which is planned afresh.
};

/// How an enemy came to its pick.
struct Reasoning {
    std::vector<Option> options;
    std::vector<Score> scores; ///< By option; none if it had no choice.
    std::size_t chosen = 0;
    std::vector<battle::Habit> predictions; ///< Those that shaped its guesses at the party's picks.
};

/// What the plans of one turn are drawn up from.
struct Briefing {
    const battle::Rulebook& rules;
    const battle::Board& board;
    battle::Slots order;
    battle::Picks settled;  ///< The enemies' picks so far.
    battle::Picks expected; ///< The party's likeliest.
    /// By enemy, what it may do of its own accord: nothing that its routine keeps for a set turn.
    const battle::SlotMap<std::vector<battle::Pick>>& repertoire;
};

Option aloneWith(const battle::Rulebook& rules, const battle::Pick& pick);

/// What `who` could do with no thought for the others.
std::vector<Option> plainOptions(const Briefing& briefing, battle::Slot who);

/// The same, and every joint plan that `who` could lead. Only one who is `shaken` thinks of flight.
std::vector<Option> jointOptions(const Briefing& briefing, battle::Slot who, bool shaken);

} // namespace ratking::mind

template <>
inline constexpr auto ratking::enumNames<ratking::mind::Scheme> =
    ratking::names("plain", "prime_then_detonate", "charge_and_protect", "overwrite_prime",
                   "link_between", "block_heal", "revive", "flee");
