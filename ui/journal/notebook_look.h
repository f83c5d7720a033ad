#pragma once

#include "ui/journal/notebook_models.h"

#include <QColor>

class QPainter;

/// The stamps, rules and pencil of a courier's notebook. Sizes are in stage units.
namespace ratking::ui::stationery {

inline constexpr QColor graphite{0x4a, 0x42, 0x58};
inline constexpr QColor ruling{0xd8, 0xc7, 0xa6};

/// The paper of a day face's stamp, or an evening face's.
QColor tintOf(const NotebookFace& face);
/// The face on a postage stamp in the square `box`, or the place where one is to go. A day face
/// looks right and an evening face left.
void paintStamp(QPainter& painter, const QRectF& box, const NotebookFace& face);
/// A cross for "not", or a ring round an equals sign for "same". No two seeds give quite the same.
void paintMark(QPainter& painter, const QPointF& centre, qreal size, campaign::PencilMark mark,
               int seed);
/// Rules the bottom and the left of a cell.
void paintRules(QPainter& painter, const QRectF& box);

} // namespace ratking::ui::stationery
