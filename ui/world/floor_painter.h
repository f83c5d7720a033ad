#pragma once

#include "ui/world/room_shape.h"

class QPainter;

namespace ratking::ui {

class Easel;

/// Paints whatever of a room lies flat or stays in its walls, as far as it is in an easel's view.
class FloorPainter {
public:
    FloorPainter(const Easel& easel, const Dressing& dressing, const RoomShape& shape);

    void paint() const;

private:
    /// Each is given how far the lap that it is to paint lies from the room itself.
    using Layer = void (FloorPainter::*)(QPointF lap) const;

    QString tilePicture(const char* kind, int variant) const;

    void paintLaps(Layer layer) const;
    void paintTiles() const;
    void paintWalls(QPointF lap) const;
    void paintLights(QPointF lap) const;
    void paintOutline(QPointF lap) const;
    void paintWallTops(QPointF lap) const;
    void paintPieces(QPointF lap) const;
    void paintExit(const world::Piece& exit, QPointF lap) const;

    const Easel& m_easel;
    QPainter& m_painter;
    const Dressing& m_dressing;
    const world::Room& m_room;
    const RoomShape& m_shape;
};

} // namespace ratking::ui
