#pragma once

#include "ui/world/room_shape.h"

class QPainter;

namespace ratking::ui {

class Easel;

/// Paints the floor, walls, doors, shadows and lamplight that are in an easel's view.
class FloorPainter {
public:
    FloorPainter(const Easel& easel, const Dressing& dressing, const RoomShape& shape);

    void paint() const;

private:
    QString tilePicture(const char* kind, int variant) const;
    QString exitPicture(const world::Piece& exit) const;

    void paintTiles() const;
    void paintWalls() const;
    void paintLights() const;
    void paintEdges() const;
    void paintShadows() const;
    void paintCrumbs(world::Cell cell) const;
    void paintExit(const world::Piece& exit) const;

    const Easel& m_easel;
    QPainter& m_painter;
    const Dressing& m_dressing;
    const RoomShape& m_shape;
};

} // namespace ratking::ui
