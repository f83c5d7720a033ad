#pragma once

#include "core/lab/acquaintance.h"

// Setting a battle up by hand. Whatever is made with these can be written as a scenario file.
namespace ratking::lab {

/// The set-up as a scenario file would give it back, with dice from the seed 1.
battle::Scenario designOf(const battle::Setup& setup, const battle::Rulebook& rules);
/// Something to start from: two who have been met on each side. Nothing if no enemy has been.
std::optional<battle::Scenario> firstDesign(const Acquaintance& met);

/// `kind` as it would fight on `side` in that battle.
battle::Combatant enlisted(battle::Combatant kind, battle::Side side, const battle::Setup& setup,
                           const battle::Rulebook& rules);
/// Brings each of its numbers within what a scenario allows.
void keepInBounds(battle::Combatant& one, const battle::Rulebook& rules);

/// These two take it away if it is held, and otherwise give it. False if there is no room.
bool toggle(battle::MoveId move, battle::Combatant& one, const battle::Rulebook& rules);
bool toggle(battle::PassiveId passive, battle::Combatant& one);

} // namespace ratking::lab
