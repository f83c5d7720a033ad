#include "ui/stage/sticker.h"

#include "ui/stage/blit.h"
#include "ui/stage/proof.h"

#include <QPainter>
#include <QtMath>

#include <utility>

namespace ratking::ui {

void Sticker::paint(QPainter& painter, const QRectF& box,
                    const std::function<void(QPainter&)>& draw)
{
    if (Proof::isBeingTaken()) {
        painter.save();
        draw(painter);
        painter.restore();
        return;
    }
    if (std::exchange(m_look, currentLook()) != currentLook())
        forget();
    const qreal density = painter.deviceTransform().m11();
    const QSize pixels(qCeil(box.width() * density), qCeil(box.height() * density));
    if (pixels.isEmpty())
        return;
    if (m_pixmap.size() != pixels) {
        m_pixmap = QPixmap(pixels);
        forget();
    }
    if (!std::exchange(m_drawn, true)) {
        m_pixmap.fill(Qt::transparent);
        QPainter own(&m_pixmap);
        own.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        own.scale(density, density);
        own.translate(-box.topLeft());
        draw(own);
        own.end();
        m_inked = inkedPartsOf(m_pixmap.toImage());
    }
    blit(painter, box.topLeft(), m_pixmap, m_inked);
}

} // namespace ratking::ui
