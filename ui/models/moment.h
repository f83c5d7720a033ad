#pragma once

#include "core/battle/menu.h"
#include "ui/text/battle_words.h"

namespace ratking::ui {

/// A battle as far as it has been played out on screen, which may be behind the battle itself.
struct Moment {
    const BattleWords& words;
    const battle::SlotMap<QString>& figures; ///< The id of each entity's puppet and face.
    battle::Observation seen;
    const battle::Menu* menu = nullptr; ///< Only while the party is picking.
    /// The menu as it would be at the row that the mouse is over, where going there has a cost.
    const battle::Menu* glance = nullptr;
    battle::Picks plans; ///< The party's picks, and any intents that are shown.
    battle::Slots order;
    std::optional<battle::Slot> actor; ///< Who is picking, or whose place it is.
    battle::SlotMap<bool> acted;       ///< Who has had their place this turn, the actor too.

    const battle::Board& board() const { return seen.estimate(); }
    /// The menu whose row under the cursor is to be explained and forecast.
    const battle::Menu* previewed() const { return glance ? glance : menu; }
    /// What `who` has announced and not yet done.
    std::vector<battle::Announcement> pendingBlowsOf(battle::Slot who) const;
    /// Whether an announced blow would land on `who` as things stand.
    bool threatens(battle::Slot who) const;
};

} // namespace ratking::ui
