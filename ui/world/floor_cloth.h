#pragma once

#include "ui/world/lights.h"
#include "ui/world/room_shape.h"

#include <QCache>
#include <QPixmap>

namespace ratking::ui {

/// All of a room that lies under or behind the figures and does not move. It is painted once, in
/// patches, so a frame only copies it.
class FloorCloth {
public:
    void dress(const Dressing& dressing);
    const RoomShape& shape() const { return m_shape; }

    /// Paints one of the patches that `area` needs; false if they are all ready.
    bool prepare(qreal density, const QRectF& area);
    /// Covers the view, or only the room's part of it while the camera is not square on.
    void paint(const Easel& easel);
    /// Adds a light that moves.
    void shine(const Easel& easel, const Light& light, QPointF centre) const;

private:
    QRect patchesOver(qreal density, const QRectF& area);
    bool isBlank(QPoint index) const;
    const QPixmap& patch(QPoint index);

    Dressing m_dressing;
    RoomShape m_shape;
    qreal m_density = 0;
    QCache<QPoint, QPixmap> m_patches;
};

} // namespace ratking::ui
