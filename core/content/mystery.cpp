#include "core/content/mystery.h"

#include <algorithm>

namespace ratking::content {

std::vector<std::string> Clue::faces() const
{
    std::vector<std::string> named;
    const auto add = [&](const std::string& face) {
        if (std::ranges::count(named, face) == 0)
            named.push_back(face);
    };
    for (const Sighting& sighting : seen)
        add(sighting.face);
    for (const std::vector<Guest>* guests : {&same, &apart}) {
        for (const Guest& guest : *guests) {
            add(guest.day);
            add(guest.evening);
        }
    }
    std::ranges::for_each(about, add);
    return named;
}

std::string Clue::placeKey(const Sighting& sighting) const
{
    return "clue." + id + ".seen." + sighting.face + '.' + sighting.time;
}

const Clue* Mystery::clue(std::string_view id) const
{
    const auto found = std::ranges::find(clues, id, &Clue::id);
    return found == clues.end() ? nullptr : &*found;
}

std::string Mystery::nameKey() const
{
    return "mystery." + chapter + ".name";
}

std::string Mystery::timeKey(const std::string& time) const
{
    return "mystery." + chapter + ".times." + time;
}

std::string Mystery::noteKey(const std::string& face) const
{
    return "mystery." + chapter + ".faces." + face;
}

} // namespace ratking::content
