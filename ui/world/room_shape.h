#pragma once

#include "core/world/walk.h"
#include "ui/world/colouring.h"

#include <QPainterPath>
#include <QRectF>
#include <QRegion>

namespace ratking::ui {

/// What the story has made of a room: which of its pieces are there, and in what state.
struct Dressing {
    const world::Room* room = nullptr;
    Colouring colouring = Colouring::Waking;
    std::vector<const world::Piece*> present;
    std::vector<const world::Piece*> shut;    ///< Exits and doors that would not open.
    std::vector<const world::Piece*> locked;  ///< Those of them that want a key.
    std::vector<const world::Piece*> emptied; ///< Caches.

    static Dressing of(const world::Room& room, const world::Progress& progress,
                       Colouring colouring);

    bool isPresent(const world::Piece& piece) const;
    bool isShut(const world::Piece& piece) const;
    bool isLocked(const world::Piece& piece) const;
    bool isEmptied(const world::Piece& piece) const;
    bool operator==(const Dressing&) const = default;
};

/// The upright face of a wall that has floor to its south.
struct WallFace {
    int variant = 1; ///< Of the tile set's walls; the first is plain.
    QRectF box;
    QRectF shown; ///< Less than `box` where it would hide floor.
};

/// Where a room's floor and walls are drawn. Of a room that loops, this is one lap.
struct RoomShape {
    RoomShape() = default;
    explicit RoomShape(const Dressing& dressing);

    /// In every lap.
    QRegion floorUnder(const QRectF& area) const;

    world::Grid<bool> paved; ///< The floor, and the gaps that exits make in side and south walls.
    std::vector<WallFace> walls;
    QPainterPath outline;    ///< Round the floor and the walls, and a cell into the laps beside.
    QPainterPath silhouette; ///< Round all that is drawn, doors and edging too.
    QRectF bounds;
};

} // namespace ratking::ui
