#pragma once

#include "ui/world/lights.h"
#include "ui/world/room_shape.h"

#include <QCache>
#include <QPixmap>

#include <functional>

namespace ratking::ui {

/// All of a room that lies under or behind the figures and does not move. It is painted once, in
/// patches, so a frame only copies it.
class FloorCloth {
public:
    void dress(const Dressing& dressing);

    /// Paints one of the patches that `area` needs; false if they are all ready.
    bool prepare(qreal density, const QRectF& area);
    /// Covers the view, or only the room's part of it while the camera is not square on.
    void paint(const Easel& easel);
    /// Keeps whatever `paint` does within `area` off the walls.
    void paintOnFloor(const Easel& easel, const QRectF& area,
                      const std::function<void()>& paint) const;
    /// Adds a light that moves.
    void shine(const Easel& easel, const Light& light, QPointF centre) const;

private:
    struct Patch {
        QPixmap whole;
        QPixmap halved; ///< Quicker to read from far off, and less grainy.
    };

    QRect patchesOver(qreal density, const QRectF& area);
    QRectF areaOf(QPoint index) const;
    bool covers(QPoint index, const QRectF& area) const;
    void forget(const QRectF& area);
    const Patch& patch(QPoint index);

    Dressing m_dressing;
    RoomShape m_shape;
    qreal m_density = 0;
    QCache<QPoint, Patch> m_patches;
};

} // namespace ratking::ui
