#include "ui/world/easel.h"

#include "ui/stage/blit.h"
#include "ui/world/room_layout.h"

#include <QPixmapCache>
#include <QtMath>

namespace ratking::ui {

Easel::Easel(QPainter& painter, const QTransform& lens)
    : m_painter(painter),
      m_density(layout::pixelsPerUnit(painter)),
      m_zoom(std::sqrt(std::abs(lens.determinant()))),
      m_squareOn(lens.type() <= QTransform::TxTranslate),
      m_view((lens * painter.transform())
                 .inverted()
                 .mapRect(QRectF(painter.window()))
                 .adjusted(-2, -2, 2, 2))
{
    if (m_squareOn) {
        const QPoint origin = pixelAt({lens.dx(), lens.dy()});
        const qreal ratio = painter.device()->devicePixelRatio();
        m_fromPixels =
            QTransform::fromScale(1 / ratio, 1 / ratio).translate(origin.x(), origin.y());
    } else {
        m_fromPixels =
            QTransform::fromScale(1 / m_density, 1 / m_density) * lens * painter.transform();
    }
    painter.save();
    // A big window has too many pixels to smooth as they turn, and they are too small to need it.
    if (!m_squareOn && m_density > 1.2)
        painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    painter.setTransform(QTransform::fromScale(m_density, m_density) * m_fromPixels);
}

Easel::~Easel()
{
    m_painter.restore();
}

QPixmap Easel::cut(const QRectF& box, const Drawing& drawing) const
{
    const QPoint corner = pixelAt(box.topLeft());
    QPixmap pixels(QRect(corner, pixelAt(box.bottomRight())).size());
    pixels.fill(Qt::transparent);
    QPainter offstage(&pixels);
    offstage.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    offstage.translate(-corner);
    offstage.scale(m_density, m_density);
    drawing(offstage);
    return pixels;
}

void Easel::lay(const QPixmap& pixels, const QRectF& box, QPointF at) const
{
    layPixels(pixels, pixelAt(at) + pixelAt(box.topLeft()));
}

void Easel::stamp(const QString& name, const QRectF& box, QPointF at, const Drawing& drawing,
                  Colouring colouring) const
{
    if (box.isEmpty() || !m_view.intersects(box.translated(at)))
        return;
    const QString key =
        name + (colouring == Colouring::Waking ? '@' : '~') + QString::number(m_density);
    QPixmap pixels;
    if (!QPixmapCache::find(key, &pixels)) {
        pixels = inColouring(cut(box, drawing), colouring);
        QPixmapCache::insert(key, pixels);
    }
    lay(pixels, box, at);
}

void Easel::stampPicture(const QString& picture, const QRectF& box, Colouring colouring) const
{
    const QRectF own({}, box.size());
    stamp(
        picture, own, box.topLeft(),
        [&](QPainter& offstage) { layout::paintCrisp(offstage, picture, own); }, colouring);
}

void Easel::layPixels(const QPixmap& pixels, QPoint corner, int enlarged) const
{
    const QTransform units = m_painter.transform();
    const QPainter::RenderHints hints = m_painter.renderHints();
    m_painter.setTransform(m_fromPixels);
    // With smoothing on, Qt gives up its fast blit even when there is nothing to smooth.
    m_painter.setRenderHint(QPainter::Antialiasing, false);
    if (m_squareOn)
        m_painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    const QRect box(corner, pixels.size() * enlarged);
    const auto draw = [&] { m_painter.drawPixmap(box, pixels); };
    // Unsmoothed and with no ragged clip, Qt has a quick way of its own.
    if (m_painter.hasClipping() || m_painter.testRenderHint(QPainter::SmoothPixmapTransform))
        paintInBands(m_painter, box, draw);
    else
        draw();
    m_painter.setRenderHints(hints);
    m_painter.setTransform(units);
}

/// Halves must round the same way on both sides of zero.
QPoint Easel::pixelAt(QPointF point) const
{
    return {qFloor(point.x() * m_density + 0.501), qFloor(point.y() * m_density + 0.501)};
}

} // namespace ratking::ui
