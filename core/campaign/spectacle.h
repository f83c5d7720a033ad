#pragma once

#include "core/battle/menu.h"
#include "core/campaign/grimoire.h"
#include "core/campaign/input_count.h"

#include <span>

namespace ratking::campaign {

/// A battle that the battle screen can show: one that is being fought, or a replay.
class Spectacle {
public:
    /// A ledger entry as the party may know it, and the board as that entry left it.
    struct Beat {
        battle::Entry entry;
        battle::Observation after;
    };

    /// The side that is picking, and what it is shown while it does.
    struct Choosing {
        const battle::Menu& menu;
        battle::Observation seen;
        const battle::Picks& lastPicks;
        battle::Picks intents;
    };

    virtual ~Spectacle() = default;

    /// The whole battle so far; a beat's index is its entry's id.
    virtual std::span<const Beat> beats() const = 0;
    /// By slot.
    virtual const std::vector<battle::Role>& roles() const = 0;
    /// None unless a menu is waiting for input.
    virtual std::optional<Choosing> choosing() const = 0;
    /// The party's picks for the latest turn, if it has made any.
    virtual battle::Picks partyPicks() const = 0;
    /// None unless an enemy who counts inputs is up. It may strike on any input that is taken.
    virtual std::optional<InputCount> count() const = 0;
    virtual Grimoire grimoire() const = 0;
};

} // namespace ratking::campaign
