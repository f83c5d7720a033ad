#pragma once

#include "ui/world/room_scene.h"

#include <memory>

namespace ratking::ui {

/// The leader goes down through the floor, by a trapdoor or into a nightmare. The stage darkens,
/// and the party drops in wherever the rules have put it.
class Plunge {
public:
    /// `hole` is the trapdoor's footprint, if there is one.
    Plunge(std::shared_ptr<RoomScene> below, std::optional<QRectF> hole);

    void advance(qreal seconds) { m_seconds += seconds; }
    /// Gives the scene to land in, once: when the stage is dark.
    std::shared_ptr<RoomScene> takeLanding();
    /// While this holds, the place that is being left is still on the stage.
    bool isSinking() const { return m_below != nullptr; }
    bool isOver() const;

    /// How far above the floor the member at `place` is.
    qreal heightOf(std::size_t place) const;
    qreal darkness() const;
    void paintHole(const Easel& easel, Colouring colouring) const;

private:
    std::shared_ptr<RoomScene> m_below;
    std::optional<QRectF> m_hole;
    qreal m_seconds = 0;
};

} // namespace ratking::ui
