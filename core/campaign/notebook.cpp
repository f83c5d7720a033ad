#include "core/campaign/notebook.h"

#include <algorithm>

namespace ratking::campaign {

bool Notebook::has(std::string_view clue) const
{
    return std::ranges::count(clues, clue) > 0;
}

bool Notebook::write(const std::string& clue)
{
    if (has(clue))
        return false;
    clues.push_back(clue);
    return true;
}

PencilMark Notebook::markOn(const content::Guest& guest) const
{
    const auto found = marks.find(guest);
    return found == marks.end() ? PencilMark::None : found->second;
}

bool Notebook::pencil(const Pencil& pencil, const content::Mystery& mystery)
{
    if (std::ranges::count(met(mystery.dayFaces, mystery), pencil.guest.day) == 0
        || std::ranges::count(met(mystery.eveningFaces, mystery), pencil.guest.evening) == 0)
        return false;
    if (pencil.mark == PencilMark::None)
        marks.erase(pencil.guest);
    else
        marks[pencil.guest] = pencil.mark;
    return true;
}

std::vector<const content::Clue*> Notebook::cluesTo(const content::Mystery& mystery) const
{
    std::vector<const content::Clue*> found;
    for (const std::string& id : clues) {
        if (const content::Clue* clue = mystery.clue(id))
            found.push_back(clue);
    }
    return found;
}

std::vector<std::string> Notebook::met(const std::vector<std::string>& faces,
                                       const content::Mystery& mystery) const
{
    std::vector<std::string> known;
    for (const content::Clue* clue : cluesTo(mystery)) {
        for (const std::string& face : clue->faces()) {
            if (std::ranges::count(faces, face) > 0 && std::ranges::count(known, face) == 0)
                known.push_back(face);
        }
    }
    return known;
}

const content::Mystery* Notebook::openAt(std::string_view chapter,
                                         const content::Content& content) const
{
    if (const auto own = content.mysteries.find(chapter); own != content.mysteries.end())
        return &own->second;
    const content::Mystery* latest = nullptr;
    for (const std::string& id : clues) {
        for (const auto& [itsChapter, mystery] : content.mysteries) {
            if (mystery.clue(id))
                latest = &mystery;
        }
    }
    return latest;
}

} // namespace ratking::campaign
