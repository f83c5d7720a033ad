#pragma once

#include "core/world/walk.h"

#include <QPainterPath>
#include <QRectF>
#include <QRegion>

namespace ratking::ui {

/// Which of a room's pieces are there just now, and which of its exits are shut.
struct Dressing {
    const world::Room* room = nullptr;
    std::vector<const world::Piece*> present;
    std::vector<const world::Piece*> shut;

    static Dressing of(const world::Walk& walk, const world::Progress& progress);

    bool isShut(const world::Piece& exit) const;
    bool operator==(const Dressing&) const = default;
};

/// The upright face of a wall that has floor to its south.
struct WallFace {
    int variant = 1; ///< Of the tile set's walls; the first is plain.
    QRectF box;
    QRectF shown; ///< Less than `box` where it would hide floor.
};

/// Where a room's floor and walls are drawn.
struct RoomShape {
    RoomShape() = default;
    explicit RoomShape(const Dressing& dressing);

    world::Grid<bool> paved; ///< The floor, and the gaps that exits make in side and south walls.
    QRegion floor;
    std::vector<WallFace> walls;
    QPainterPath outline;    ///< Round the floor and the walls.
    QPainterPath silhouette; ///< Round all that is drawn, doors and edging too.
    QRectF bounds;
};

} // namespace ratking::ui
