#include "ui/world/floor_cloth.h"

#include "ui/stage/theme.h"
#include "ui/world/easel.h"
#include "ui/world/floor_painter.h"
#include "ui/world/room_layout.h"

#include <QtMath>

namespace ratking::ui {
namespace {

constexpr int patchPixels = 256; // Small enough to paint in the slack of a frame.

/// All the floor that a piece may have marked, lit or shaded.
QRectF groundOf(const world::Piece& piece, const world::Room& room)
{
    if (piece.is<world::Entrance, world::Trigger, world::Mark, world::Swap, world::Person>())
        return {};
    if (piece.is<world::Enemy>())
        return piece.patrol() ? layout::extentOf(room) : QRectF();
    const Light* light = lightOf(layout::pictureOf(piece));
    const qreal spill = std::max(light ? std::max(light->reach, light->beam) : 0, 160.0);
    return layout::footprintOf(piece) + (QMarginsF() + spill + 8);
}

} // namespace

void FloorCloth::dress(const Dressing& dressing)
{
    if (dressing == m_dressing)
        return;
    const Dressing before = std::exchange(m_dressing, dressing);
    m_shape = RoomShape(dressing);
    if (before.room != dressing.room || before.colouring != dressing.colouring) {
        m_patches.clear();
        return;
    }
    for (const world::Piece& piece : dressing.room->pieces) {
        if (before.isPresent(piece) != dressing.isPresent(piece)
            || before.isShut(piece) != dressing.isShut(piece)
            || before.isLocked(piece) != dressing.isLocked(piece)
            || before.isEmptied(piece) != dressing.isEmptied(piece))
            forget(groundOf(piece, *dressing.room));
    }
}

bool FloorCloth::prepare(qreal density, const QRectF& area)
{
    const QRect wanted = patchesOver(density, area);
    for (int y = wanted.top(); y <= wanted.bottom(); ++y) {
        for (int x = wanted.left(); x <= wanted.right(); ++x) {
            if (!m_patches.object({x, y}) && covers({x, y}, m_shape.bounds)) {
                patch({x, y});
                return true;
            }
        }
    }
    return false;
}

void FloorCloth::paint(const Easel& easel)
{
    const QRect wanted = patchesOver(easel.density(), easel.view());
    const bool farOff = easel.zoom() < 0.68;
    QPainter& painter = easel.painter();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (int y = wanted.top(); y <= wanted.bottom(); ++y) {
        for (int x = wanted.left(); x <= wanted.right(); ++x) {
            const bool onTheRoom = covers({x, y}, m_shape.bounds);
            if (easel.isSquareOn() && (!onTheRoom || patch({x, y}).whole.hasAlphaChannel()))
                painter.fillRect(areaOf({x, y}), theme::ink);
            if (onTheRoom && farOff)
                easel.layPixels(patch({x, y}).halved, QPoint(x, y) * patchPixels, 2);
            else if (onTheRoom)
                easel.layPixels(patch({x, y}).whole, QPoint(x, y) * patchPixels);
        }
    }
    painter.restore();
}

void FloorCloth::paintOnFloor(const Easel& easel, const QRectF& area,
                              const std::function<void()>& paint) const
{
    if (!easel.view().intersects(area))
        return;
    QPainter& painter = easel.painter();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setClipRegion(m_shape.floorUnder(area));
    painter.setRenderHint(QPainter::Antialiasing);
    paint();
    painter.restore();
}

void FloorCloth::shine(const Easel& easel, const Light& light, QPointF centre) const
{
    const QRectF lit = QRectF(centre, centre) + (QMarginsF() + std::max(light.reach, light.beam));
    paintOnFloor(easel, lit, [&] { light.paint(easel, centre); });
}

/// Also makes room to keep them, and as many again.
QRect FloorCloth::patchesOver(qreal density, const QRectF& area)
{
    if (std::exchange(m_density, density) != density)
        m_patches.clear();
    const qreal side = patchPixels / density;
    const QRect wanted(QPoint(qFloor(area.left() / side), qFloor(area.top() / side)),
                       QPoint(qFloor(area.right() / side), qFloor(area.bottom() / side)));
    m_patches.setMaxCost(
        std::max<qsizetype>(m_patches.maxCost(), qsizetype{2} * wanted.width() * wanted.height()));
    return wanted;
}

QRectF FloorCloth::areaOf(QPoint index) const
{
    const qreal side = patchPixels / m_density;
    return {QPointF(index) * side, QSizeF(side, side)};
}

/// Whether a patch has any of `area`, in whichever lap.
bool FloorCloth::covers(QPoint index, const QRectF& area) const
{
    const QRectF own = areaOf(index);
    return own.intersects(
        area.translated(layout::lapNearest(*m_dressing.room, area.center(), own.center())));
}

void FloorCloth::forget(const QRectF& area)
{
    for (const QPoint index : m_patches.keys()) {
        if (covers(index, area))
            m_patches.remove(index);
    }
}

/// Outside the room it is clear, so that a tilted room can lie over another with no clipping.
const FloorCloth::Patch& FloorCloth::patch(QPoint index)
{
    if (!m_patches.contains(index)) {
        QPixmap pixels(patchPixels, patchPixels);
        const QRectF area = areaOf(index);
        const QPainterPath room = m_shape.silhouette.translated(
            layout::lapNearest(*m_dressing.room, m_shape.bounds.center(), area.center()));
        pixels.fill(room.contains(area) ? theme::ink : Qt::transparent);
        {
            QPainter painter(&pixels);
            painter.scale(m_density, m_density);
            const Easel easel(painter, layout::lensFrom(area.topLeft()));
            for (const QPointF lap : layout::lapsNear(*m_dressing.room, area))
                painter.fillPath(m_shape.silhouette.translated(lap), theme::ink);
            FloorPainter(easel, m_dressing, m_shape).paint();
        }
        pixels = inColouring(pixels, m_dressing.colouring);
        m_patches.insert(index, new Patch{pixels, pixels.scaledToWidth(patchPixels / 2,
                                                                       Qt::SmoothTransformation)});
    }
    return *m_patches[index];
}

} // namespace ratking::ui
