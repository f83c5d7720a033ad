#pragma once

#include "core/base/dice.h"
#include "core/battle/observation.h"
#include "core/mind/temperament.h"

namespace ratking::mind {

/// An enemy who counts inputs, at the moment when the count is full.
struct Opening {
    battle::Slot striker;
    /// Who made the last press. A move at one of the party must go to them; with none, to anyone.
    std::optional<battle::Slot> exposed;
    std::optional<battle::MoveId> routineMove;
};

/// What the striker does: the move of its charge or its routine if it can, or else one chosen as
/// any enemy's is, by what it gains. None if it has nothing that it could use.
std::optional<battle::Pick> chooseStrike(const battle::Observation& seen, const Opening& opening,
                                         const Temperament& temperament, Dice& dice);

} // namespace ratking::mind
