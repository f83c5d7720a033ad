#pragma once

#include "core/battle/board.h"

// What the bearer of a sigil stone can cast.
namespace ratking::battle {

/// Null if the entity has none.
const Orb* stoneOf(const Rulebook& rules, const Entity& entity);

/// Whether `entity` would make the move from its stone and its dice, having no orb of it.
bool needsDice(const Rulebook& rules, const Entity& entity, MoveId move);

/// The move of the orb that `move` is picked through: for a spell, the stone.
MoveId orbMoveFor(const Rulebook& rules, const Entity& entity, MoveId move);

/// The dice that are left once these sigils have been drafted; none if they are not all there.
std::optional<Sigils> diceLeftBy(const Sigils& drafted, Sigils dice);

/// Whether the dice show the spell's sigils, and the bearer knows it if it is a secret word.
bool canDraft(const Rulebook& rules, const Stone& stone, MoveId spell);

/// All the spells for which that holds.
std::vector<MoveId> draftable(const Rulebook& rules, const Stone& stone);

/// The moves of the entity's orbs, with what can be drafted in place of a stone.
std::vector<MoveId> movesAtHand(const Rulebook& rules, const Entity& entity);

} // namespace ratking::battle
