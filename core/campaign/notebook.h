#pragma once

#include "core/content/content.h"

namespace ratking::campaign {

/// What the player thinks of a day face and an evening face.
enum class PencilMark : std::uint8_t { None, Not, Same };

/// Allowed at any moment, for two faces that have been met. The game never says if it is right.
struct Pencil {
    content::Guest guest;
    PencilMark mark = PencilMark::None;
};

/// What has been found out about a mystery, and what the player has made of it.
struct Notebook {
    std::vector<std::string> clues;             ///< In the order of finding.
    std::map<content::Guest, PencilMark> marks; ///< None is not kept.

    bool has(std::string_view clue) const;
    /// False if it was there already.
    bool write(const std::string& clue);
    PencilMark markOn(const content::Guest& guest) const;
    /// False, with nothing changed, unless those are a day face and an evening face that were met.
    bool pencil(const Pencil& pencil, const content::Mystery& mystery);

    std::vector<const content::Clue*> cluesTo(const content::Mystery& mystery) const;
    /// Those of `faces` that a found clue names, in the order of meeting: the file's own order
    /// might give away who is who.
    std::vector<std::string> met(const std::vector<std::string>& faces,
                                 const content::Mystery& mystery) const;
    /// The mystery that it lies open at in that chapter: the chapter's own, or else that of the
    /// latest clue, or null.
    const content::Mystery* openAt(std::string_view chapter, const content::Content& content) const;

    bool operator==(const Notebook&) const = default;
};

} // namespace ratking::campaign

template <>
inline constexpr auto ratking::enumNames<ratking::campaign::PencilMark> =
    ratking::names("none", "not", "same");
