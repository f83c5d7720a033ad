#pragma once

#include "core/battle/habit.h"
#include "core/battle/move.h"
#include "core/mind/weighted_choice.h"

#include <map>
#include <set>

namespace ratking::mind {

/// Moves for turns 1, 2, 3... of a phase and round again. A gap is a free choice among the moves
/// that are in no routine.
using Routine = std::vector<std::optional<battle::MoveId>>;

/// How the Source likes to use one kind of enemy, as data gives it.
struct Temperament {
    /// Multiplies a move's score; 100 where there is none.
    std::map<battle::MoveId, Hundredths> likings;
    /// One for each phase; the last serves for any that follow.
    std::vector<Routine> routines;
    /// The routine's moves that are promised a turn ahead.
    std::set<battle::MoveId> announces;
    /// Whether it goes for a fallen party member, where the difficulty allows that.
    bool finishes = false;
    battle::MemoryTier memory = battle::MemoryTier::Battle;

    /// Phases, and the turns of each, are counted from 1.
    std::optional<battle::MoveId> routineMove(int phase, int turn) const;
    bool keepsForRoutine(battle::MoveId move) const;
    /// What a gain counts for among the options, when it is made with this move.
    Score scoreOf(battle::MoveId move, Score gain) const;
};

} // namespace ratking::mind
