#pragma once

#include "core/base/diagnostic.h"

#include <string>
#include <string_view>
#include <vector>

namespace ratking::content {

/// One person at a masquerade, or a guess at one. Both faces are ids of speakers.
struct Guest {
    std::string day;
    std::string evening;

    auto operator<=>(const Guest&) const = default;
};

/// Something that can be found out. In words it is the text "clue.<id>.text".
struct Clue {
    struct Sighting {
        std::string face;
        std::string time;

        bool operator==(const Sighting&) const = default;
    };

    std::string id;
    /// Two faces that are seen at one time, in this clue or in two, are different people.
    std::vector<Sighting> seen;
    std::vector<Guest> same;
    std::vector<Guest> apart;
    std::vector<std::string> about; ///< Faces that it brings up, and proves nothing of.
    Location where;

    /// Every face that it names, once each.
    std::vector<std::string> faces() const;
    /// The key of the text that says where that was.
    std::string placeKey(const Sighting& sighting) const;
};

/// A death among guests who each have a day face and an evening face. The culprit is the one guest
/// of whom neither face was seen at the time.
struct Mystery {
    static constexpr std::size_t fewestGuests = 2;
    static constexpr std::size_t mostGuests = 7;
    static constexpr std::size_t fewestTimes = 2;
    static constexpr std::size_t mostTimes = 6;

    std::string chapter;
    std::vector<std::string> times; ///< In order.
    std::string death;
    std::vector<std::string> dayFaces;
    std::vector<std::string> eveningFaces; ///< As many as those.
    std::vector<Clue> clues;
    Guest culprit;
    Location where; ///< Of the culprit.

    /// Null if it has no such clue.
    const Clue* clue(std::string_view id) const;

    // The keys of its texts.
    std::string nameKey() const;
    std::string timeKey(const std::string& time) const;
    std::string noteKey(const std::string& face) const;
};

} // namespace ratking::content
