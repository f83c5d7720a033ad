#pragma once

#include "core/world/sight.h"
#include "core/world/tableau.h"

#include <QPolygonF>

class QPainter;

// The red marks that a patrol leaves on the floor.
namespace ratking::ui {

/// Dots along the way that it walks.
void paintRoute(QPainter& painter, const world::Piece& patrol);

/// The floor on which a patrol would see the leader's feet.
class VisionCone {
public:
    /// Sweeps round after `cone`, with its point on `feet`. It has no floor while there is no cone.
    void advance(qreal seconds, const std::optional<world::Cone>& cone, QPointF feet,
                 const world::Sight& sight);

    /// It begins with the point, and is empty if the patrol sees nothing.
    const QPolygonF& floor() const { return m_floor; }
    void paint(QPainter& painter, world::Mood mood) const;

private:
    std::optional<qreal> m_degrees; ///< Clockwise from east.
    qreal m_reach = 0;
    QPolygonF m_floor;
};

} // namespace ratking::ui
