#pragma once

#include "core/campaign/playthrough.h"

#include <compare>

namespace ratking::lab {

/// Something that a player might do at some moment, and a bot on its way to the ending would not.
struct Detour {
    enum class Kind : std::uint8_t {
        Autosave,     ///< Load the save that has just been made in the room `id`.
        Answer,       ///< Take the option whose line is `id`.
        LoseAndRetry, ///< In the encounter `id`, as are the next three.
        LoseAndRest,
        Retreat,
        Talk,
        LoseDuel, ///< To the rival `id`.
        WalkBack, ///< Through the exit `id`, to a room that has been seen.
        Rest,     ///< Go to the last rest from the room `id`.
        Travel,   ///< To the stop `id`.
        Use,      ///< Go up to the person, thing or enemy `id`.
    };

    Kind kind = Kind::Autosave;
    std::string id;

    auto operator<=>(const Detour&) const = default;
};

/// Those that can be begun at this moment, but for an Autosave or a Use.
std::vector<Detour> detoursFrom(const campaign::Playthrough& game);

/// Plays one out. False if it came to nothing, as when a battle will not be lost.
bool take(const Detour& detour, campaign::Playthrough& game);

} // namespace ratking::lab

template <>
inline constexpr auto ratking::enumNames<ratking::lab::Detour::Kind> =
    ratking::names("autosave", "answer", "lose_and_retry", "lose_and_rest", "retreat", "talk",
                   "lose_duel", "walk_back", "rest", "travel", "use");
