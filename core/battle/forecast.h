#pragma once

#include "core/battle/menu.h"

namespace ratking::battle {

/// What a turn's picks would do if the enemy did nothing new and every chance failed.
struct Forecast {
    struct Consequence {
        Event event;
        bool amountKnown = true;   ///< If not, the event's number rests on a guess: never show it.
        std::optional<int> chance; ///< For a status that is left to the dice.
    };

    /// Somebody's place in the order, and all that comes of it.
    struct Act {
        int place = 0; ///< From 1, among both sides.
        Event deed;    ///< A MoveUsed, MoveFailed, ChargeBegan or Skipped.
        std::vector<Consequence> consequences;
        std::optional<int> jumpChance; ///< Of the first jump.
    };

    std::vector<Act> acts;
};

/// Plays the turn through the real pipeline, on what is known.
Forecast forecast(const Observation& seen, const Picks& picks);

/// The board that the same turn would leave, from which to see whose turns would then come. Its
/// hidden numbers are nonsense.
Board boardAfter(const Observation& seen, const Picks& picks);

/// The menu's picks, with the one under its cursor if that can be picked.
Picks picksWithCursor(const Menu& menu);

} // namespace ratking::battle
