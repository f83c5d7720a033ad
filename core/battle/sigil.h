#pragma once

#include "core/battle/terms.h"

#include <vector>

namespace ratking::battle {

enum class Sigil : std::uint8_t { Fang, Sun, Wave, Knot, Moon };

/// What happens, to whom, and a twist. A secret word opens one more.
inline constexpr std::size_t openSockets = 3;
inline constexpr std::size_t maxDice = 6;
inline constexpr std::size_t maxWords = 8;

using Sigils = FixedVector<Sigil, maxDice>;

/// What the bearer of a sigil stone has to draft from.
struct Stone {
    Sigils dice;
    FixedVector<MoveId, maxWords> words; ///< The spells of the secret words that it knows.

    bool operator==(const Stone&) const = default;
};

/// The sigil stone, as data gives it. Each spell is a move like any other.
struct StoneRules {
    int dice = 0;
    std::vector<MoveId> spells; ///< The words' too.
};

} // namespace ratking::battle

template <>
inline constexpr auto ratking::enumNames<ratking::battle::Sigil> =
    ratking::names("fang", "sun", "wave", "knot", "moon");
