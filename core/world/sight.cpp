#include "core/world/sight.h"

#include <cstdlib>

namespace ratking::world {

Point Point::of(const Stride& stride)
{
    const auto along = [&](int from, int to) {
        return from * Stride::length + Stride::length / 2 + (to - from) * stride.covered;
    };
    return {along(stride.from.x, stride.to.x), along(stride.from.y, stride.to.y)};
}

Cell Point::cell() const
{
    const auto floored = [](int at) {
        return (at < 0 ? at - Stride::length + 1 : at) / Stride::length;
    };
    return {floored(x), floored(y)};
}

bool Cone::holds(Point point) const
{
    const Cell forward = Cell{}.toward(facing);
    const int ahead = (point.x - eye.x) * forward.x + (point.y - eye.y) * forward.y;
    const int aside = (point.x - eye.x) * forward.y - (point.y - eye.y) * forward.x;
    return ahead > 0 && std::abs(aside) * taper <= ahead
           && ahead * ahead + aside * aside <= reach * reach;
}

Sight::Sight(const Room& room, const Progress& progress) : m_opaque(room.tiles, true)
{
    for (const Cell cell : room.tiles.cells())
        m_opaque.set(cell, !room.isFloor(cell));
    for (const Piece& piece : room.pieces) {
        if (piece.is<Scenery, Thing, Door, Station>() && progress.isPresent(room, piece)) {
            for (const Cell cell : piece.cells)
                m_opaque.set(cell, true);
        }
    }
}

Point Sight::endOfRay(Point from, Point to) const
{
    constexpr int grain = 4;
    const int samples = std::max(std::abs(to.x - from.x), std::abs(to.y - from.y)) / grain + 1;
    Cell last = from.cell();
    for (int i = 1; i <= samples; ++i) {
        const Point point{from.x + (to.x - from.x) * i / samples,
                          from.y + (to.y - from.y) * i / samples};
        const Cell cell = point.cell();
        // Nobody sees between two walls that touch at a corner.
        if (m_opaque.at(cell)
            || (cell != last && m_opaque.at({last.x, cell.y}) && m_opaque.at({cell.x, last.y})))
            return point;
        last = cell;
    }
    return to;
}

std::vector<Cell> Sight::litFrom(Cell cell) const
{
    std::vector<Cell> lit;
    for (int y = -matchlight; y <= matchlight; ++y) {
        for (int x = -matchlight; x <= matchlight; ++x) {
            const Cell floor{cell.x + x, cell.y + y};
            if (x * x + y * y > matchlight * matchlight || m_opaque.at(floor)
                || !isClear(Point::of(cell), Point::of(floor)))
                continue;
            lit.push_back(floor);
            for (const Direction side : allOf<Direction>()) {
                if (const Cell wall = floor.toward(side);
                    m_opaque.contains(wall) && m_opaque.at(wall))
                    lit.push_back(wall);
            }
        }
    }
    return lit;
}

} // namespace ratking::world
