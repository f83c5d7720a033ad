#pragma once

#include "ui/world/room_shape.h"

#include <QString>

namespace ratking::ui {

/// A picture that stands on a room's floor.
struct Prop {
    QString picture;
    QRectF box;
    qreal depth = 0; ///< How far south it stands.
};

/// What is drawn upright for a piece, back to front. An exit's are part of its wall.
std::vector<Prop> propsFor(const world::Piece& piece, const Dressing& dressing);

} // namespace ratking::ui
