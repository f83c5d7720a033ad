#pragma once

#include "core/base/fraction.h"
#include "core/battle/terms.h"

#include <optional>
#include <vector>

namespace ratking::battle {

/// One number in a sum, and where it comes from. It multiplies, unless its kind says otherwise.
struct Term {
    enum class Kind : std::uint8_t {
        Factor,
        Boost, ///< Is added to the factor before it.
        Attack,
        Defense, ///< Divides.
        Amount,
        BaseHp,
        Share,
        Guard,
        Link,
        Shield,
        Boss,
        Difficulty,
        Passive,
        Armour, ///< Is taken off at the end, down to 0.
        Fading,
    };

    Kind kind{};
    std::optional<Fraction> value;    ///< Left out when it is hidden.
    std::optional<Slot> of;           ///< Whose stat or passive it is.
    std::optional<PassiveId> passive; ///< For Passive and Armour.

    bool operator==(const Term&) const = default;
};

/// The arithmetic behind an amount of damage or healing. The amount is worked out from this, so the
/// two cannot disagree.
struct Sum {
    std::vector<Term> terms;
    Rounding rounding = Rounding::Nearest;

    /// None if a term is hidden.
    std::optional<int> total() const;

    bool operator==(const Sum&) const = default;
};

/// Multiplies passives' factors together. Data can pile up any number of them, so the product is
/// kept to six decimals and to x20 at most, which keeps a whole sum within a Product.
Fraction compounded(const Fraction& product, const Fraction& factor);

} // namespace ratking::battle

namespace ratking {

template <>
inline constexpr auto enumNames<battle::Term::Kind> =
    names("factor", "boost", "attack", "defense", "amount", "base_hp", "share", "guard", "link",
          "shield", "boss", "difficulty", "passive", "armour", "fading");
template <>
inline constexpr auto enumNames<Rounding> = names("down", "nearest", "up");

} // namespace ratking
