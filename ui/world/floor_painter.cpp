#include "ui/world/floor_painter.h"

#include "core/base/dice.h"
#include "ui/stage/art.h"
#include "ui/stage/theme.h"
#include "ui/world/easel.h"
#include "ui/world/lights.h"
#include "ui/world/room_layout.h"

#include <QPainter>
#include <QtMath>

namespace ratking::ui {
namespace {

using layout::boxOf;
using layout::cellSize;
using world::Cell;
using world::Direction;

constexpr QColor edgeColour{0x4a, 0x5a, 0x66};
constexpr QColor dusk{0x0e, 0x1a, 0x2e, 92};

/// A number below `bound` that looks random, and is always the same for one cell.
int scatter(Cell cell, int bound)
{
    return static_cast<int>(Dice(static_cast<Seed>(cell.x) * 7919 + cell.y).below(bound));
}

/// Ink that thins out from one edge of `box` to the other.
void paintShade(QPainter& painter, const QRectF& box, QPointF from, QPointF to, qreal opacity)
{
    QLinearGradient shade(from, to);
    shade.setColorAt(0, theme::faded(theme::ink, opacity));
    shade.setColorAt(1, theme::faded(theme::ink, 0));
    painter.fillRect(box, shade);
}

void paintTurned(QPainter& painter, const QString& picture, QPointF centre, qreal degrees)
{
    QRectF box({}, art::naturalSize(picture));
    box.moveCenter({});
    painter.save();
    painter.translate(centre);
    painter.rotate(degrees);
    art::paint(painter, picture, box);
    painter.restore();
}

} // namespace

FloorPainter::FloorPainter(const Easel& easel, const Dressing& dressing, const RoomShape& shape)
    : m_easel(easel),
      m_painter(easel.painter()),
      m_dressing(dressing),
      m_shape(shape)
{
}

void FloorPainter::paint() const
{
    // Smoothing stays off for the squares, or their shared edges would show.
    paintTiles();
    paintWalls();
    m_painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    paintLights();
    paintEdges();
    paintShadows();
    for (const Cell cell : layout::cellsUnder(m_easel.view() + QMarginsF(24, 24, 24, 24))) {
        if (m_dressing.room->tiles.at(cell) == world::Tile::Crumbs)
            paintCrumbs(cell);
    }
    for (const world::Piece* piece : m_dressing.present) {
        if (piece->is<world::Exit>())
            paintExit(*piece);
    }
}

QString FloorPainter::tilePicture(const char* kind, int variant) const
{
    return QStringLiteral("tiles/%1/%2_%3")
        .arg(QString::fromStdString(m_dressing.room->tileSet.id), kind, QString::number(variant));
}

void FloorPainter::paintTiles() const
{
    for (const Cell cell : layout::cellsUnder(m_easel.view())) {
        const QRectF box = boxOf(cell);
        if (!m_shape.paved.at(cell))
            continue;
        layout::paintCrisp(m_painter, tilePicture("floor", 1 + scatter(cell, 5) % 3), box);
        m_painter.fillRect(box, dusk);
        if (!m_shape.paved.at(cell.toward(Direction::North)))
            paintShade(m_painter, box, box.topLeft(), box.topLeft() + QPointF(0, 46), 0.6);
        if (!m_shape.paved.at(cell.toward(Direction::West)))
            paintShade(m_painter, box, box.topLeft(), box.topLeft() + QPointF(30, 0), 0.4);
        if (!m_shape.paved.at(cell.toward(Direction::East)))
            paintShade(m_painter, box, box.topRight(), box.topRight() - QPointF(30, 0), 0.4);
    }
}

void FloorPainter::paintWalls() const
{
    for (const WallFace& wall : m_shape.walls) {
        if (!m_easel.view().intersects(wall.shown.adjusted(-3, 0, 3, 0)))
            continue;
        m_painter.save();
        m_painter.setClipRect(wall.shown);
        layout::paintCrisp(m_painter, tilePicture("wall", wall.variant), wall.box);
        m_painter.restore();
        // A jutting wall is edged in ink, to stand clear of the floor beside it.
        for (const qreal side : {wall.box.left() - 3, wall.box.right()}) {
            const QRectF edge(side, wall.shown.top(), 3, wall.shown.height());
            if (m_shape.floor.intersects(edge.toRect()))
                m_painter.fillRect(edge, theme::ink);
        }
    }
}

/// A pale line runs round the room, and is lost in the dark at the top of the walls.
void FloorPainter::paintEdges() const
{
    m_painter.strokePath(m_shape.outline,
                         QPen(theme::ink, 8, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    m_painter.strokePath(m_shape.outline, QPen(edgeColour, 2.5));
    m_painter.setRenderHint(QPainter::Antialiasing, false);
    for (const WallFace& wall : m_shape.walls) {
        if (wall.shown != wall.box || !m_easel.view().intersects(wall.box.adjusted(0, -4, 0, 0)))
            continue;
        const QPointF top = wall.box.topLeft() + QPointF(0, 3);
        paintShade(m_painter, wall.box.adjusted(0, -4, 0, 0), top, top + QPointF(0, 26), 1);
    }
    m_painter.setRenderHint(QPainter::Antialiasing);
}

void FloorPainter::paintLights() const
{
    const auto shed = [&](const QString& picture, QPointF centre) {
        if (const Light* light = lightOf(picture))
            light->paint(m_easel, centre);
    };
    m_painter.setClipRegion(m_shape.floor);
    for (const WallFace& wall : m_shape.walls)
        shed(tilePicture("wall", wall.variant), {wall.box.center().x(), wall.box.bottom()});
    for (const world::Piece* piece : m_dressing.present) {
        const QRectF footprint = layout::footprintOf(*piece);
        if (layout::isDoor(*m_dressing.room, *piece))
            shed(exitPicture(*piece), {footprint.center().x() + 14, footprint.bottom()});
        else if (piece->is<world::Exit>())
            shed(exitPicture(*piece), footprint.center());
        else
            shed(layout::pictureOf(*piece), layout::feetIn(footprint));
    }
    m_painter.setClipping(false);
}

/// Turns the crumbs along the trail that they are part of.
void FloorPainter::paintCrumbs(Cell cell) const
{
    QPointF along;
    QPointF bend;
    for (const Direction side : allOf<Direction>()) {
        if (m_dressing.room->tiles.at(cell.toward(side)) != world::Tile::Crumbs)
            continue;
        const QPointF toward = boxOf(cell.toward(side)).center() - boxOf(cell).center();
        along = toward - along;
        bend += toward / 6;
    }
    const qreal degrees = qRadiansToDegrees(std::atan2(along.y(), along.x()));
    const QPointF stray(scatter(cell, 13) - 6, scatter(cell, 17) - 2);
    paintTurned(m_painter, QStringLiteral("props/crumbs"), boxOf(cell).center() + bend + stray,
                degrees + 180 * scatter(cell, 2) + scatter(cell, 41) - 20);
}

void FloorPainter::paintShadows() const
{
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(theme::faded(theme::ink, 0.3));
    for (const world::Piece* piece : m_dressing.present) {
        if (piece->is<world::Thing>() || piece->is<world::Scenery>()) {
            const QRectF footprint = layout::footprintOf(*piece);
            const qreal depth = footprint.height() / 2;
            m_painter.drawRoundedRect(footprint.adjusted(2, depth + 4, 0, 3), depth, depth);
        }
    }
}

void FloorPainter::paintExit(const world::Piece& exit) const
{
    const QString picture = exitPicture(exit);
    const int quarterTurns = static_cast<int>(opposite(m_dressing.room->inward(exit)));
    for (const Cell cell : exit.cells) {
        if (picture.endsWith("way_out"))
            paintTurned(m_painter, picture, boxOf(cell).center(), 90 * quarterTurns);
        else
            layout::paintCrisp(m_painter, picture,
                               layout::standingOn(boxOf(cell).translated(0, 3), picture));
    }
}

QString FloorPainter::exitPicture(const world::Piece& exit) const
{
    if (m_dressing.isShut(exit))
        return QStringLiteral("props/door_shut");
    return layout::isDoor(*m_dressing.room, exit) ? QStringLiteral("props/door_open")
                                                  : QStringLiteral("props/way_out");
}

} // namespace ratking::ui
