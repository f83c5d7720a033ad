#pragma once

#include "core/battle/board.h"

// Whose turn comes when, on a board that has tempo.
namespace ratking::battle {

/// The board's queue one turn on: the next actor has been found, and has paid.
Tempo nextTurn(const Rulebook& rules, const Board& board);

/// Whose turns come after the one under way if nothing changes, as far as the rules show them.
std::vector<Slot> comingActors(const Rulebook& rules, const Board& board);

/// Everyone who is up, once each, in the order of their next turns, from the one under way.
Slots orderOfTurns(const Rulebook& rules, const Board& board);

/// The first of the entity's own turns that comes after the other side has had one: the soonest
/// for which it can give fair warning.
int turnAfterAnswer(const Rulebook& rules, const Board& board, Slot who);

} // namespace ratking::battle
