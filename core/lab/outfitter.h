#pragma once

#include "core/battle/rulebook.h"

namespace ratking::lab {

/// A member who will fight, and what they have room for.
struct Wearer {
    battle::BaseStats base;
    std::size_t orbSlots = 0;
    std::size_t gearSlots = 0;
    /// Orbs that they hold whatever else is chosen, so far as the party owns them and there is room
    /// left for a lasting attack.
    std::vector<battle::MoveId> keeps;
};

/// Orbs and gear. Each is listed once for each copy.
struct Kit {
    std::vector<battle::MoveId> orbs;
    std::vector<battle::PassiveId> gear;

    bool operator==(const Kit&) const = default;
};

/// Shares out what the party owns: a kit for each of `wearers` (at most maxParty), in their order.
/// Everyone gets an attack that lasts if there is one to give; the other slots go to what does most
/// in a sparring match on the real pipeline, combos included. It rolls no dice of the game's.
std::vector<Kit> chooseLoadout(const battle::Rulebook& rules, const std::vector<Wearer>& wearers,
                               const Kit& owned);

} // namespace ratking::lab
