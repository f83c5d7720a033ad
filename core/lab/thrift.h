#pragma once

#include "core/campaign/fight.h"
#include "core/mind/weighted_choice.h"

namespace ratking::lab {

/// What presses cost against an enemy who counts them: how many each pick takes, and on whom the
/// strikes would then fall. It goes by what a player sees.
class Thrift {
public:
    /// `fight` must have a count, and somebody picking.
    explicit Thrift(const campaign::Fight& fight);

    /// What the party stands to lose in entering the picks that are still to be made.
    mind::Score costOf(const battle::Picks& picks) const { return costAfter(0, picks); }
    /// Whether moving the cursor away and back would bring the strikes on to sturdier members.
    bool paysToDawdle(const battle::Picks& picks) const;

private:
    /// Where a member's cursor stands, or will when they are asked.
    struct Hand {
        battle::Slot member;
        int row = 0;
        std::optional<battle::Slot> target;
        bool aiming = false;
        mind::Score danger = 0; ///< What a strike on this member would cost.
    };

    mind::Score costAfter(int wasted, const battle::Picks& picks) const;
    int pressesFor(const Hand& hand, const battle::Pick& pick) const;
    mind::Score dangerTo(battle::Slot member) const;

    battle::Observation m_seen;
    campaign::InputCount m_count;
    std::vector<Hand> m_hands; ///< Of those who have yet to pick, in the order of asking.
    mind::Score m_worstDanger = 0;
    mind::Score m_usualDanger = 0;
};

} // namespace ratking::lab
