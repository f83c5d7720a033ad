#pragma once

#include "core/world/room.h"

#include <QRectF>

namespace ratking::ui {

/// The part of a room that is on the stage. It centres a small room, and follows in a big one.
class Camera {
public:
    /// Jumps to `subject`.
    void cutTo(const world::Room& room, QPointF subject);
    void follow(QPointF subject, qreal seconds);
    /// Keeps its subject clear of a conversation's sheet and portraits, or stops doing so.
    void makeRoomForTalk(bool talking) { m_talking = talking; }

    bool isStill() const { return m_centre == m_aim; }
    QRectF view() const;

private:
    QPointF aimFor(QPointF subject) const;

    QRectF m_bounds;
    bool m_loops = false;
    bool m_hidesSwap = false;
    std::optional<qreal> m_glassX;
    bool m_talking = false;
    QPointF m_centre;
    QPointF m_aim;
};

} // namespace ratking::ui
