#pragma once

#include "core/battle/board.h"

namespace ratking::battle {

/// What few boards hold, and every move or turn would otherwise have to search for. It is only a
/// filter: it may name what has since gone, but never leaves out what is there.
struct Rarities {
    Rarities(const Rulebook& rules, const Board& board);

    EnumSet<Occasion> heard; ///< Some passive could answer these, or end on them.
    SlotSet stoneBearers;
    SlotSet awaitingAftermath;
    SlotSet playingParts;
    bool takingTurnsBack = false; ///< Some passive could.
};

bool takesTurnsBack(const Passive& passive);

/// The occasions that the passive answers or ends on.
EnumSet<Occasion> occasionsOf(const Passive& passive);
/// The same for every passive that may hold for `who`.
EnumSet<Occasion> occasionsHeardBy(const Rulebook& rules, const Board& board, Slot who);
/// The same for every passive on the board.
EnumSet<Occasion> occasionsHeard(const Rulebook& rules, const Board& board);

} // namespace ratking::battle
