#include "ui/world/floor_cloth.h"

#include "ui/stage/theme.h"
#include "ui/world/easel.h"
#include "ui/world/floor_painter.h"
#include "ui/world/room_layout.h"

#include <QtMath>

namespace ratking::ui {
namespace {

constexpr int patchPixels = 256; // Small enough to paint in the slack of a frame.

} // namespace

void FloorCloth::dress(const Dressing& dressing)
{
    if (dressing == m_dressing)
        return;
    m_dressing = dressing;
    m_shape = RoomShape(dressing);
    m_patches.clear();
}

bool FloorCloth::prepare(qreal density, const QRectF& area)
{
    const QRect wanted = patchesOver(density, area);
    for (int y = wanted.top(); y <= wanted.bottom(); ++y) {
        for (int x = wanted.left(); x <= wanted.right(); ++x) {
            if (!m_patches.object({x, y}) && !isBlank({x, y})) {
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
    QPainter& painter = easel.painter();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (!easel.isSquareOn())
        painter.setClipPath(m_shape.silhouette);
    const qreal side = patchPixels / m_density;
    // A big window has too many pixels to smooth, and they are too small to need it.
    const auto turning = m_density > 1.2 ? Qt::FastTransformation : Qt::SmoothTransformation;
    for (int y = wanted.top(); y <= wanted.bottom(); ++y) {
        for (int x = wanted.left(); x <= wanted.right(); ++x) {
            if (!isBlank({x, y}))
                easel.layPixels(patch({x, y}), QPoint(x, y) * patchPixels, turning);
            else if (easel.isSquareOn())
                painter.fillRect(QRectF(x * side, y * side, side, side), theme::ink);
        }
    }
    painter.restore();
}

void FloorCloth::shine(const Easel& easel, const Light& light, QPointF centre) const
{
    const int reach = qCeil(std::max(light.reach, light.beam)) + 16;
    const QRect lit(centre.toPoint() - QPoint(reach, reach), QSize(2, 2) * reach);
    easel.painter().save();
    easel.painter().setRenderHint(QPainter::Antialiasing, false);
    easel.painter().setClipRegion(m_shape.floor & lit);
    light.paint(easel, centre);
    easel.painter().restore();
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

bool FloorCloth::isBlank(QPoint index) const
{
    const qreal side = patchPixels / m_density;
    return !m_shape.bounds.intersects({QPointF(index) * side, QSizeF(side, side)});
}

const QPixmap& FloorCloth::patch(QPoint index)
{
    if (!m_patches.contains(index)) {
        auto pixels = std::make_unique<QPixmap>(patchPixels, patchPixels);
        pixels->fill(theme::ink);
        QPainter painter(pixels.get());
        painter.scale(m_density, m_density);
        const QPointF corner = QPointF(index) * patchPixels / m_density;
        FloorPainter(Easel(painter, layout::lensFrom(corner)), m_dressing, m_shape).paint();
        painter.end();
        m_patches.insert(index, pixels.release());
    }
    return *m_patches[index];
}

} // namespace ratking::ui
