#include "ui/stage/sticker.h"

#include <QPainter>
#include <QtMath>

namespace ratking::ui {

void Sticker::paint(QPainter& painter, const QRectF& box,
                    const std::function<void(QPainter&)>& draw)
{
    const QTransform device = painter.deviceTransform();
    const qreal density = device.m11();
    const QSize pixels(qCeil(box.width() * density), qCeil(box.height() * density));
    if (pixels.isEmpty())
        return;
    if (m_pixmap.size() != pixels) {
        m_pixmap = QPixmap(pixels);
        m_pixmap.fill(Qt::transparent);
        QPainter own(&m_pixmap);
        own.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        own.scale(density, density);
        own.translate(-box.topLeft());
        draw(own);
    }
    // On whole pixels, so that it is as sharp as if it had been drawn in place.
    const QPointF corner = device.inverted().map(QPointF(device.map(box.topLeft()).toPoint()));
    const bool smooth = painter.testRenderHint(QPainter::SmoothPixmapTransform);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    painter.drawPixmap(QRectF(corner, QSizeF(pixels) / density), m_pixmap, m_pixmap.rect());
    painter.setRenderHint(QPainter::SmoothPixmapTransform, smooth);
}

} // namespace ratking::ui
