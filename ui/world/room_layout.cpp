#include "ui/world/room_layout.h"

#include "ui/stage/art.h"

#include <QPainter>
#include <QtMath>

namespace ratking::ui::layout {

QRectF boxOf(world::Cell cell)
{
    return QRect(cell.x * cellSize, cell.y * cellSize, cellSize, cellSize);
}

QPointF stepToward(world::Direction direction)
{
    return boxOf(world::Cell().toward(direction)).topLeft();
}

world::Cell cellAt(QPointF point)
{
    return {qFloor(point.x() / cellSize), qFloor(point.y() / cellSize)};
}

std::vector<world::Cell> cellsUnder(const QRectF& area)
{
    const world::Cell first = cellAt(area.topLeft());
    const world::Cell last = cellAt(area.bottomRight());
    std::vector<world::Cell> cells;
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x)
            cells.push_back({x, y});
    }
    return cells;
}

QRectF footprintOf(const world::Piece& piece)
{
    return boxOf(piece.cells.front()) | boxOf(piece.cells.back());
}

QPointF feetIn(const QRectF& footprint)
{
    return {footprint.center().x(), footprint.bottom() - 18};
}

QPointF feetOf(const world::Stride& stride)
{
    const QPointF from = feetIn(boxOf(stride.from));
    return from + (feetIn(boxOf(stride.to)) - from) * stride.covered / world::Stride::length;
}

bool isDoor(const world::Room& room, const world::Piece& piece)
{
    return piece.is<world::Exit>() && room.inward(piece) == world::Direction::South;
}

QPointF thresholdOf(const world::Room& room, const world::Piece& way)
{
    const qreal cellsOut = isDoor(room, way) ? 1.5 : 0.5;
    return footprintOf(way).center() - stepToward(room.inward(way)) * cellsOut;
}

QString pictureOf(const world::Piece& piece)
{
    if (const auto* thing = piece.as<world::Thing>())
        return QString::fromStdString("props/" + thing->prop.id);
    if (const auto* scenery = piece.as<world::Scenery>())
        return QString::fromStdString("props/" + scenery->prop.id);
    return piece.is<world::Rest>() ? QStringLiteral("props/rest") : QString();
}

QRectF standingOn(const QRectF& footprint, const QString& picture)
{
    const QSizeF size = art::naturalSize(picture);
    return {{footprint.center().x() - size.width() / 2, footprint.bottom() - size.height()}, size};
}

qreal ramp(qreal value, qreal start, qreal end)
{
    const qreal share = std::clamp((value - start) / (end - start), 0.0, 1.0);
    return share * share * (3 - 2 * share);
}

QTransform lensFrom(QPointF corner)
{
    return QTransform::fromTranslate(-corner.x(), -corner.y());
}

void paintCrisp(QPainter& painter, const QString& picture, const QRectF& box)
{
    painter.save();
    art::paint(painter, picture, enterPixels(painter, box));
    painter.restore();
}

qreal pixelsPerUnit(const QPainter& painter)
{
    return painter.transform().m11() * painter.device()->devicePixelRatio();
}

QRect enterPixels(QPainter& painter, const QRectF& box)
{
    const qreal ratio = painter.device()->devicePixelRatio();
    const QRectF mapped = painter.transform().mapRect(box);
    painter.setTransform(QTransform::fromScale(1 / ratio, 1 / ratio));
    // With smoothing on, Qt gives up its fast blit even when there is nothing to smooth.
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform, false);
    // Halves must round the same way wherever the camera is, and on both sides of zero.
    const auto whole = [ratio](qreal edge) { return qFloor(edge * ratio + 0.501); };
    return {QPoint(whole(mapped.left()), whole(mapped.top())),
            QPoint(whole(mapped.right()) - 1, whole(mapped.bottom()) - 1)};
}

} // namespace ratking::ui::layout
