#pragma once

#include "core/world/walk.h"
#include "ui/stage/sticker.h"

#include <QRectF>

#include <set>

class QPainter;

namespace ratking::ui {

/// The map in the corner of a room in first person. It has only what the match has shown.
class CaveChart {
public:
    static constexpr QRectF box{1024, 18, 238, 196};

    void show(const world::Walk& walk, const world::Progress& progress,
              const std::set<world::Cell>& lit);
    /// `at` is the party's place, in cells, and `angle` its facing, in radians.
    void paint(QPainter& painter, const QPointF& at, qreal angle) const;

    QPointF centreOf(world::Cell cell) const;
    /// The cell under a point of the stage, if it is on the map.
    std::optional<world::Cell> cellAt(const QPointF& onStage) const;

private:
    enum class Mark : std::uint8_t { Floor, Wall, Exit, Rest, Danger, Thing };

    static Mark markAt(world::Cell cell, const world::Walk& walk, const world::Progress& progress);

    void paintSheet(QPainter& painter) const;

    std::map<world::Cell, Mark> m_marks;
    mutable Sticker m_sheet;
    QPointF m_origin; ///< Of the room's first cell, on the stage.
};

} // namespace ratking::ui
