#pragma once

#include "core/base/enum_names.h"

#include <algorithm>
#include <compare>
#include <cstdint>
#include <vector>

namespace ratking::world {

enum class Direction : std::uint8_t { North, East, South, West };

constexpr Direction turnedRight(Direction direction)
{
    return static_cast<Direction>((static_cast<int>(direction) + 1) % 4);
}

constexpr Direction opposite(Direction direction)
{
    return turnedRight(turnedRight(direction));
}

constexpr Direction turnedLeft(Direction direction)
{
    return opposite(turnedRight(direction));
}

/// Ahead, to either side, and behind.
constexpr std::array<Direction, 4> outwardFrom(Direction facing)
{
    return {facing, turnedRight(facing), turnedLeft(facing), opposite(facing)};
}

/// A square of a room's grid, counted east and south from 0 at its north-west corner.
struct Cell {
    int x = 0;
    int y = 0;

    constexpr Cell toward(Direction direction) const
    {
        return {x + (direction == Direction::East) - (direction == Direction::West),
                y + (direction == Direction::South) - (direction == Direction::North)};
    }
    auto operator<=>(const Cell&) const = default;
};

/// The steps between two cells, if nothing were in the way.
constexpr int gapBetween(Cell one, Cell other)
{
    return std::max(one.x - other.x, other.x - one.x) + std::max(one.y - other.y, other.y - one.y);
}

/// The way that somebody on `from` turns to look at `to`.
constexpr Direction directionTo(Cell from, Cell to)
{
    if (gapBetween({from.x, 0}, {to.x, 0}) >= gapBetween({0, from.y}, {0, to.y}))
        return to.x < from.x ? Direction::West : Direction::East;
    return to.y < from.y ? Direction::North : Direction::South;
}

/// Somebody on the way from one cell to the next. While they stand, the two are the same.
struct Stride {
    static constexpr int length = 56;

    Cell from;
    Cell to;
    int covered = 0; ///< From 0 up to `length`.
};

/// One value for each cell of a room.
template <typename Value>
class Grid {
public:
    Grid() = default;
    Grid(int width, int height, Value outside)
        : m_width(width),
          m_height(height),
          m_outside(outside),
          m_values(static_cast<std::size_t>(width) * height, outside)
    {
    }

    /// A grid of the same shape as `other`.
    template <typename Other>
    Grid(const Grid<Other>& other, Value outside) : Grid(other.width(), other.height(), outside)
    {
        m_loops = other.loops();
    }

    /// Joins the east edge to the west, so that any x stands for a cell inside.
    void loop() { m_loops = true; }
    bool loops() const { return m_loops; }
    Cell wrapped(Cell cell) const
    {
        return m_loops ? Cell{(cell.x % m_width + m_width) % m_width, cell.y} : cell;
    }

    int width() const { return m_width; }
    int height() const { return m_height; }
    bool contains(Cell cell) const
    {
        return cell.x >= 0 && cell.y >= 0 && cell.x < m_width && cell.y < m_height;
    }

    /// Any cell may be asked for: beyond the edge lies the value that the grid was filled with.
    Value at(Cell cell) const
    {
        cell = wrapped(cell);
        return contains(cell) ? m_values[cell.y * m_width + cell.x] : m_outside;
    }
    /// The cell must be inside the grid.
    void set(Cell cell, Value value) { m_values[cell.y * m_width + wrapped(cell).x] = value; }

    /// Every cell, in reading order.
    std::vector<Cell> cells() const
    {
        std::vector<Cell> all;
        all.reserve(m_values.size());
        for (int y = 0; y < m_height; ++y) {
            for (int x = 0; x < m_width; ++x)
                all.push_back({x, y});
        }
        return all;
    }

private:
    int m_width = 0;
    int m_height = 0;
    bool m_loops = false;
    Value m_outside{};
    std::vector<Value> m_values;
};

} // namespace ratking::world

template <>
inline constexpr auto ratking::enumNames<ratking::world::Direction> =
    ratking::names("north", "east", "south", "west");
