#pragma once

#include "core/battle/observation.h"
#include "core/mind/weighted_choice.h"

namespace ratking::lab {

enum class BotKind : std::uint8_t {
    Mash,    ///< Whatever does the most damage now.
    Planner, ///< Looks two turns ahead, so it combos, guards and helps up.
    Stall,   ///< Plays for time: see stall().
};

/// The party's picks for a turn, from what a player would see: the observation, and the enemies'
/// intents where the difficulty shows them.
battle::Picks pickTurn(BotKind bot, const battle::Observation& seen, const battle::Picks& intents,
                       Dice& dice);

/// The member's legal picks, less talking, retreating and giving up if there is anything else.
std::vector<battle::Pick> fightingPicks(const battle::Observation& seen, battle::Slot member);

/// What a pick would deal to enemies, less what it would deal to friends, if nobody else moved and
/// every chance failed.
mind::Score damageOf(const battle::Rulebook& rules, battle::Board board, battle::Slot member,
                     const battle::Pick& pick);

/// One of the values within `margin` of the best, so that only close calls are left to the dice.
std::size_t chooseNearBest(std::vector<mind::Score> values, mind::Score margin, Dice& dice);

} // namespace ratking::lab

template <>
inline constexpr auto ratking::enumNames<ratking::lab::BotKind> =
    ratking::names("mash", "planner", "stall");
