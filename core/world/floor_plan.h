#pragma once

#include "core/world/progress.h"
#include "core/world/tableau.h"

#include <functional>
#include <limits>

namespace ratking::world {

/// Steps from somewhere to each cell.
using Distances = Grid<int>;
inline constexpr int unreachable = std::numeric_limits<int>::max();

/// The floor of a room that can be walked on, with certain pieces standing in the way.
class FloorPlan {
public:
    FloorPlan(const Room& room, const std::function<bool(const Piece&)>& isInTheWay,
              const Movers& movers = {});

    /// The floor for a party on `leader`. If pieces that come, go or have been moved have shut it
    /// off from every way in, they let it through.
    static FloorPlan around(Cell leader, const Room& room, const Progress& progress,
                            const Movers& movers = {});
    /// All the floor that could ever be free: without whatever comes and goes, or can be removed.
    static FloorPlan atItsEmptiest(const Room& room);

    /// Routes keep to free cells, and so go round trapdoors.
    bool isFree(Cell cell) const { return m_footing.at(cell) == Footing::Firm; }
    bool canStepOn(Cell cell) const { return m_footing.at(cell) != Footing::Blocked; }
    void block(Cell cell);

    Distances distancesFrom(const std::vector<Cell>& starts) const;
    /// Whether a way in can be walked to from `cell`.
    bool leadsOut(Cell cell) const;

private:
    enum class Footing : std::uint8_t { Firm, Hollow, Blocked };

    void spoil(Cell cell, Footing footing);

    const Room* m_room;
    Grid<Footing> m_footing;
};

/// The cells from which a piece takes effect: its own if it is underfoot, or else those beside it.
std::vector<Cell> approachesTo(const Piece& piece, const Room& room, const Movers& movers = {});

/// Steps to the nearest of `cells`, if any can be reached.
std::optional<int> stepsTo(const std::vector<Cell>& cells, const Distances& distances);

/// The step from `cell` that goes down the distances, straight on if that is as good as any.
std::optional<Direction> downhill(Cell cell, Direction facing, const Distances& distances);

/// Of the cells that can be reached, the closest to `wanted`; of those, the soonest reached.
Cell nearestReachable(Cell wanted, const Distances& distances);

} // namespace ratking::world
