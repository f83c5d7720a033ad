#pragma once

#include "ui/world/crumbs.h"
#include "ui/world/room_scene.h"

#include <memory>

namespace ratking::ui {

/// The way from one room into the next. The camera pulls back, the next room lies tilted with its
/// entrance on the exit, and the camera settles into it. Points are in the next room's units.
class RoomChange {
public:
    static constexpr qreal furthestZoom = 0.58;

    /// The camera was on `centre` of the room that is being left by the threshold at `out`.
    RoomChange(std::shared_ptr<RoomScene> left, QPointF centre, QPointF out,
               const world::Room& next, const world::Piece& wayIn);

    void advance(qreal seconds);
    bool isOver() const { return m_progress >= 1; }

    /// Degrees between the two rooms: always the same for one pair, and never more than ten.
    qreal tilt() const { return m_tilt; }
    /// From the units of the room that is being left to those of the next.
    const QTransform& placement() const { return m_placement; }
    /// From the next room to the stage, for a camera that is making for `centre`.
    QTransform lens(QPointF centre) const;
    /// How far the next room has come out of the dark, from 0 to 1.
    qreal presence() const;

    /// Covers the stage with both rooms' floors.
    void paintFloors(QPainter& painter, QPointF centre, RoomScene& next) const;
    /// What stands on its floor.
    void paintRoomLeft(QPainter& painter, QPointF centre, const Crumbs& crumbs) const;

private:
    qreal presenceOfRoomLeft() const;

    mutable QImage m_floors;
    std::shared_ptr<RoomScene> m_left;
    qreal m_tilt;
    QTransform m_placement;
    QPointF m_startingCentre;
    qreal m_progress = 0;
};

} // namespace ratking::ui
