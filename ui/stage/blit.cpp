#include "ui/stage/blit.h"

#include <QPainter>

namespace ratking::ui {

void blit(QPainter& painter, const QPointF& corner, const QPixmap& pixmap)
{
    constexpr QPainter::RenderHints smoothing =
        QPainter::Antialiasing | QPainter::SmoothPixmapTransform;
    const QPainter::RenderHints hints = painter.renderHints();
    const QTransform world = painter.transform();
    const QTransform device = painter.deviceTransform();
    const QPoint pixel = device.map(corner).toPoint();
    painter.setRenderHints(smoothing, false);
    painter.setTransform(QTransform::fromTranslate(pixel.x(), pixel.y()) * device.inverted()
                         * world);
    painter.drawPixmap(0, 0, pixmap);
    painter.setTransform(world);
    painter.setRenderHints(hints);
}

} // namespace ratking::ui
