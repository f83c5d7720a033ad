#include "core/world/bearings.h"

#include <algorithm>

namespace ratking::world {

std::vector<Bearing> bearingsFrom(const Walk& walk, const Progress& progress)
{
    std::vector<Bearing> bearings;
    const Cell here = walk.cell();
    const auto distanceTo = [here](Cell cell) {
        return std::abs(cell.x - here.x) + std::abs(cell.y - here.y);
    };
    for (const Piece* piece : walk.present(progress)) {
        const bool setsOff = piece->is<Key, Trigger, Swap>();
        const bool inReach = walk.stepsTo(*piece, progress) || (setsOff && walk.room().mirror);
        if (!inReach || (!piece->isUsable() && !setsOff))
            continue;
        const Cell cell = std::ranges::min(cellsOf(*piece, walk.tableau().movers), {}, distanceTo);
        if (cell != here)
            bearings.push_back({piece, cell, cell.x - here.x, cell.y - here.y});
    }
    std::ranges::stable_sort(bearings, {},
                             [&](const Bearing& bearing) { return distanceTo(bearing.cell); });
    return bearings;
}

} // namespace ratking::world
