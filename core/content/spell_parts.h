#pragma once

#include "core/battle/move.h"

// The parts that the sigil stone's spells are built from, and the building.
namespace ratking::content {

/// What a sigil makes happen, from the first socket.
struct SpellDeed {
    battle::PrimeType type{}; ///< What a twist would prime or detonate.
    battle::Element element = battle::Element::None;
    std::vector<battle::Step> steps;
    std::vector<battle::Step> inverse;
};

/// Whom the spell reaches: by the second socket, or with that empty.
struct SpellReach {
    battle::Aim aim{};
    Hundredths strength = 100;
    Hundredths apCost = 0;
};

/// What a sigil does to the spell from the third socket.
struct SpellTwist {
    enum class Kind : std::uint8_t { Primes, Detonates, Delays, Repeats, Inverts };

    Kind kind{};
    Hundredths strength = 100; ///< For one that detonates, only when it does.
    Hundredths apCost = 0;
};

/// The spell as a move, but for its id and its sigils.
battle::Move buildSpell(const SpellDeed& deed, const SpellReach& reach,
                        const std::optional<SpellTwist>& twist);

} // namespace ratking::content

template <>
inline constexpr auto ratking::enumNames<ratking::content::SpellTwist::Kind> =
    ratking::names("primes", "detonates", "delays", "repeats", "inverts");
