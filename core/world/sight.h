#pragma once

#include "core/world/progress.h"

namespace ratking::world {

/// A place in a room, in strides: each cell is Stride::length across.
struct Point {
    int x = 0;
    int y = 0;

    /// The middle of somebody.
    static Point of(const Stride& stride);
    static Point of(Cell cell) { return of({cell, cell}); }
    Cell cell() const;

    bool operator==(const Point&) const = default;
};

/// What a patrol would see if nothing were in the way: a wedge with a round end.
struct Cone {
    /// It is one to the side for this many ahead, which is 53 degrees in all.
    static constexpr int taper = 2;

    Point eye;
    Direction facing = Direction::South;
    int reach = 0; ///< In strides.

    bool holds(Point point) const;
};

/// The lines of sight in a room. Walls block them, and so do furniture and shut doors.
class Sight {
public:
    /// How far a match lights the Cave, in cells.
    static constexpr int matchlight = 3;

    Sight(const Room& room, const Progress& progress);

    /// As far as somebody at `from` sees toward `to`: the first point of whatever is in the way.
    Point endOfRay(Point from, Point to) const;
    bool isClear(Point from, Point to) const { return endOfRay(from, to) == to; }
    /// The floor that a match on `cell` shows, and whatever bounds that floor.
    std::vector<Cell> litFrom(Cell cell) const;

private:
    Grid<bool> m_opaque;
};

} // namespace ratking::world
