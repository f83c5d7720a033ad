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

/// In a room that loops the party walks on into the next lap, and the picture never starts again.
QPointF lapOf(const world::Walk& walk);
QRectF extentOf(const world::Room& room);
/// How far from the room each lap lies that could show in `area`. Most rooms have only the one.
QList<QPointF> lapsNear(const world::Room& room, const QRectF& area);
/// The lap in which `point` of the room comes closest to `near`.
QPointF lapNearest(const world::Room& room, QPointF point, QPointF near);

/// The cell whose pattern this one repeats, in a loop or a mirror.
world::Cell patternCell(const world::Room& room, world::Cell cell);
/// A number below `bound` that looks random, and is always the same for one cell.
int scatter(world::Cell cell, int bound);

/// Whether the piece is an exit in a north wall, which is drawn as an upright door.
bool isDoor(const world::Room& room, const world::Piece& piece);
bool slides(const world::Piece& piece);
/// Where the light comes through a door that is ajar.
QPointF chinkOf(const QRectF& footprint);
/// The middle of a way in, on the outermost edge of what is drawn of the room.
QPointF thresholdOf(const world::Room& room, const world::Piece& way);
/// The one prop that stands for a piece; empty if it has none, or several.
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
