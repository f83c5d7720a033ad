#pragma once

#include "core/base/enum_names.h"

#include <cstdint>

namespace ratking::battle {

struct Move;

/// How a move is staged. It changes no rule.
enum class Family : std::uint8_t {
    Blow,
    Blade,
    Bite,
    Throw,
    Sweep,
    Fire,
    Lightning,
    Frost,
    Water,
    Venom,
    Lull,
    Chime,
    Mend,
    Rally,
    Hex,
    Ward,
    Drain,
    Summon,
    Time,
    Word,
};

/// The family that the move's data names, or else the one that its effects suggest.
Family familyOf(const Move& move);

} // namespace ratking::battle

template <>
inline constexpr auto ratking::enumNames<ratking::battle::Family> =
    ratking::names("blow", "blade", "bite", "throw", "sweep", "fire", "lightning", "frost", "water",
                   "venom", "lull", "chime", "mend", "rally", "hex", "ward", "drain", "summon",
                   "time", "word");
