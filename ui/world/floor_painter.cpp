#include "ui/world/floor_painter.h"

#include "ui/stage/art.h"
#include "ui/stage/theme.h"
#include "ui/world/easel.h"
#include "ui/world/lights.h"
#include "ui/world/patrol_marks.h"
#include "ui/world/props.h"
#include "ui/world/room_layout.h"

namespace ratking::ui {
namespace {

using layout::boxOf;
using world::Cell;
using world::Direction;

constexpr QColor edgeColour{0x4a, 0x5a, 0x66};
constexpr QColor dusk{0x0e, 0x1a, 0x2e, 92};

/// Ink that thins out from one edge of `box` to the other.
void paintShade(QPainter& painter, const QRectF& box, QPointF from, QPointF to, qreal opacity)
{
    QLinearGradient shade(from, to);
    shade.setColorAt(0, theme::faded(theme::ink, opacity));
    shade.setColorAt(1, theme::faded(theme::ink, 0));
    painter.fillRect(box, shade);
}

void paintFootShadow(QPainter& painter, const QRectF& footprint)
{
    const qreal depth = footprint.height() / 2;
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::faded(theme::ink, 0.3));
    painter.drawRoundedRect(footprint.adjusted(2, depth + 4, 0, 3), depth, depth);
}

} // namespace

FloorPainter::FloorPainter(const Easel& easel, const Dressing& dressing, const RoomShape& shape)
    : m_easel(easel),
      m_painter(easel.painter()),
      m_dressing(dressing),
      m_room(*dressing.room),
      m_shape(shape)
{
}

void FloorPainter::paint() const
{
    // Smoothing stays off for the squares, or their shared edges would show.
    paintTiles();
    paintLaps(&FloorPainter::paintWalls);
    m_painter.setClipRegion(m_shape.floorUnder(m_easel.view()));
    paintLaps(&FloorPainter::paintLights);
    m_painter.setClipping(false);
    paintLaps(&FloorPainter::paintOutline);
    paintLaps(&FloorPainter::paintWallTops);
    paintLaps(&FloorPainter::paintPieces);
}

QString FloorPainter::tilePicture(const char* kind, int variant) const
{
    return QStringLiteral("tiles/%1/%2_%3")
        .arg(QString::fromStdString(m_room.tileSet.id), kind, QString::number(variant));
}

void FloorPainter::paintLaps(Layer layer) const
{
    for (const QPointF lap : layout::lapsNear(m_room, m_easel.view())) {
        m_painter.save();
        (this->*layer)(lap);
        m_painter.restore();
    }
}

void FloorPainter::paintTiles() const
{
    for (const Cell cell : layout::cellsUnder(m_easel.view())) {
        if (!m_shape.paved.at(cell))
            continue;
        const QRectF box = boxOf(cell);
        const int variant = 1 + layout::scatter(layout::patternCell(m_room, cell), 5) % 3;
        layout::paintCrisp(m_painter, tilePicture("floor", variant), box);
        m_painter.fillRect(box, dusk);
        if (m_room.isGlass(cell))
            layout::paintCrisp(m_painter, QStringLiteral("props/glass"), box);
        if (!m_shape.paved.at(cell.toward(Direction::North)))
            paintShade(m_painter, box, box.topLeft(), box.topLeft() + QPointF(0, 46), 0.6);
        if (!m_shape.paved.at(cell.toward(Direction::West)))
            paintShade(m_painter, box, box.topLeft(), box.topLeft() + QPointF(30, 0), 0.4);
        if (!m_shape.paved.at(cell.toward(Direction::East)))
            paintShade(m_painter, box, box.topRight(), box.topRight() - QPointF(30, 0), 0.4);
    }
}

void FloorPainter::paintWalls(QPointF lap) const
{
    for (const WallFace& wall : m_shape.walls) {
        const QRectF shown = wall.shown.translated(lap);
        if (!m_easel.view().intersects(shown.adjusted(-3, 0, 3, 0)))
            continue;
        m_painter.setClipRect(shown);
        layout::paintCrisp(m_painter, tilePicture("wall", wall.variant), wall.box.translated(lap));
        if (m_room.isGlass(layout::cellAt(shown.center()))) {
            for (const Cell cell : layout::cellsUnder(shown))
                layout::paintCrisp(m_painter, QStringLiteral("props/glass"), boxOf(cell));
        }
        m_painter.setClipping(false);
        // A jutting wall is edged in ink, to stand clear of the floor beside it.
        for (const qreal side : {shown.left() - 3, shown.right()}) {
            const QRectF edge(side, shown.top(), 3, shown.height());
            if (!m_shape.floorUnder(edge.adjusted(1, 1, -1, -1)).isEmpty())
                m_painter.fillRect(edge, theme::ink);
        }
    }
}

void FloorPainter::paintLights(QPointF lap) const
{
    m_painter.setRenderHint(QPainter::Antialiasing);
    const auto shed = [&](const QString& picture, QPointF centre) {
        if (const Light* light = lightOf(picture))
            light->paint(m_easel, centre + lap);
    };
    for (const WallFace& wall : m_shape.walls)
        shed(tilePicture("wall", wall.variant), {wall.box.center().x(), wall.box.bottom()});
    for (const world::Piece* piece : m_dressing.present) {
        const QRectF footprint = layout::footprintOf(*piece);
        if (!piece->is<world::Exit>())
            shed(layout::pictureOf(*piece), layout::feetIn(footprint));
        else if (m_dressing.isShut(*piece) || layout::slides(*piece))
            continue;
        else if (layout::isDoor(m_room, *piece))
            shed(QStringLiteral("props/door_open"), layout::chinkOf(footprint));
        else
            shed(QStringLiteral("props/way_out"), footprint.center());
    }
}

/// A pale line runs round the room.
void FloorPainter::paintOutline(QPointF lap) const
{
    if (m_room.loops())
        m_painter.setClipRect(layout::extentOf(m_room).translated(lap) + QMarginsF(0, 200, 0, 200));
    m_painter.setRenderHint(QPainter::Antialiasing);
    const QPainterPath outline = m_shape.outline.translated(lap);
    m_painter.strokePath(outline, QPen(theme::ink, 8, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    m_painter.strokePath(outline, QPen(edgeColour, 2.5));
}

/// They are lost in the dark.
void FloorPainter::paintWallTops(QPointF lap) const
{
    for (const WallFace& wall : m_shape.walls) {
        const QRectF box = wall.box.translated(lap).adjusted(0, -4, 0, 0);
        const QPointF top = box.topLeft() + QPointF(0, 7);
        if (wall.shown == wall.box && m_easel.view().intersects(box))
            paintShade(m_painter, box, top, top + QPointF(0, 26), 1);
    }
}

void FloorPainter::paintPieces(QPointF lap) const
{
    m_painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    for (const world::Piece* piece : m_dressing.present) {
        const QRectF footprint = layout::footprintOf(*piece).translated(lap);
        if (piece->is<world::Thing, world::Scenery, world::Cache, world::Station>())
            paintFootShadow(m_painter, footprint);
        else if (piece->is<world::Trapdoor>())
            m_easel.stampPicture(QStringLiteral("props/trapdoor"), footprint);
        else if (piece->is<world::Exit>() && !layout::slides(*piece))
            paintExit(*piece, lap);
        else if (piece->patrol())
            paintRoute(m_painter, *piece);
    }
    const QString emptied = QStringLiteral("props/cache_open");
    for (const world::Piece* cache : m_dressing.emptied) {
        // One with a picture of its own is taken away whole.
        if (!cache->as<world::Cache>()->prop)
            m_easel.stampPicture(
                emptied, layout::standingOn(layout::footprintOf(*cache).translated(lap), emptied));
    }
}

void FloorPainter::paintExit(const world::Piece& exit, QPointF lap) const
{
    const std::vector<Prop> doors = propsFor(exit, m_dressing);
    for (const Prop& door : doors)
        m_easel.stampPicture(door.picture, door.box.translated(lap));
    if (!doors.empty())
        return;
    for (const Cell cell : exit.cells) {
        m_painter.save();
        m_painter.translate(boxOf(cell).center() + lap);
        m_painter.rotate(90 * static_cast<int>(opposite(m_room.inward(exit))));
        art::paint(m_painter, QStringLiteral("props/way_out"),
                   boxOf({}).translated(-boxOf({}).center()));
        m_painter.restore();
    }
}

} // namespace ratking::ui
