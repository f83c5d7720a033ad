#pragma once

#include "core/world/walk.h"

#include <QRectF>
#include <QString>
#include <QTransform>

class QPainter;

/// Where a room's cells and pieces lie, in stage units from its north-west corner.
namespace ratking::ui::layout {

inline constexpr int cellSize = 64;

QRectF boxOf(world::Cell cell);
/// One cell's length that way.
QPointF stepToward(world::Direction direction);
world::Cell cellAt(QPointF point);
/// Whether or not the room reaches so far.
std::vector<world::Cell> cellsUnder(const QRectF& area);
QRectF footprintOf(const world::Piece& piece);
/// Where a figure's feet go on a footprint.
QPointF feetIn(const QRectF& footprint);
QPointF feetOf(const world::Stride& stride);

/// Whether the piece is an exit in a north wall, which is drawn as an upright door.
bool isDoor(const world::Room& room, const world::Piece& piece);
/// The middle of a way in, on the outermost edge of what is drawn of the room.
QPointF thresholdOf(const world::Room& room, const world::Piece& way);
/// The prop that stands for a thing, a rest or scenery; empty for other pieces.
QString pictureOf(const world::Piece& piece);
/// The box of a picture that stands on a footprint.
QRectF standingOn(const QRectF& footprint, const QString& picture);

/// Eases from 0 to 1 as `value` goes from `start` to `end`.
qreal ramp(qreal value, qreal start, qreal end);

/// The map from a room to a view, square on, that has its top left on `corner`.
QTransform lensFrom(QPointF corner);
/// As art::paint(), but on whole pixels: tiles meet without seams, and nothing is resampled.
void paintCrisp(QPainter& painter, const QString& picture, const QRectF& box);
/// Device pixels to one of the painter's present units.
qreal pixelsPerUnit(const QPainter& painter);
/// Sets the painter up for copying device pixels, and gives the pixels that `box` covered.
QRect enterPixels(QPainter& painter, const QRectF& box);

} // namespace ratking::ui::layout
