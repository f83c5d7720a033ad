#pragma once

#include "core/battle/board.h"

namespace ratking::battle {

/// What some passives have to do with.
struct Concerns {
    EnumSet<Occasion> occasions; ///< That they answer, or end on.
    EnumSet<Quantity> quantities;
    bool timed = false;
    bool takeTurnsBack = false;
};

/// What few on a board have, and every move or turn would otherwise have to search for. It is a
/// filter: it may name what has since gone, but never leaves out what is there.
struct Rarities {
    Rarities(const Rulebook& rules, const Board& board);
    /// Must follow each change to the entity's passives, or with nobody to the field's.
    void review(const Rulebook& rules, const Board& board, std::optional<Slot> who);

    /// Whether a passive that holds for `who`, who is on `side`, has to do with this.
    bool concern(Slot who, Side side, Occasion occasion) const
    {
        return (own[who].occasions | field[side].occasions).contains(occasion);
    }
    bool concern(Slot who, Side side, Quantity quantity) const
    {
        return (own[who].quantities | field[side].quantities).contains(quantity);
    }

    SlotMap<Concerns> own;
    EnumMap<Side, Concerns> field; ///< The side's hazards, and the weather.
    EnumSet<Occasion> heard;       ///< By anyone.
    SlotSet holdingTimedPassives;
    SlotSet takingTurnsBack;
    SlotSet stoneBearers;
    SlotSet awaitingAftermath;
    SlotSet playingParts;
    SlotSet announcers;
    SlotSet charging;
    SlotSet leaving;
};

} // namespace ratking::battle
