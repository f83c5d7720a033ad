#include "ui/stage/blit.h"

#include <QtMath>

#include <cstring>

namespace ratking::ui {
namespace {

constexpr int rowsInABand = 64;
constexpr int tileSide = 32;

/// While this lives the painter counts in device pixels, and smooths nothing.
class DevicePixels {
public:
    explicit DevicePixels(QPainter& painter)
        : m_painter(painter),
          m_world(painter.transform()),
          m_hints(painter.renderHints())
    {
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform, false);
        painter.setTransform(painter.deviceTransform().inverted() * m_world);
    }
    ~DevicePixels()
    {
        m_painter.setTransform(m_world);
        m_painter.setRenderHints(m_hints);
    }
    Q_DISABLE_COPY_MOVE(DevicePixels)

private:
    QPainter& m_painter;
    QTransform m_world;
    QPainter::RenderHints m_hints;
};

bool isClear(const QImage& picture, const QRect& tile)
{
    static constexpr std::array<QRgb, tileSide> clear{};
    for (int y = tile.top(); y <= tile.bottom(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(picture.constScanLine(y)) + tile.left();
        if (!std::equal(row, row + tile.width(), clear.begin()))
            return false;
    }
    return true;
}

} // namespace

void blit(QPainter& painter, const QPointF& corner, const QPixmap& pixmap)
{
    const QPoint pixel = painter.deviceTransform().map(corner).toPoint();
    const DevicePixels inPixels(painter);
    painter.drawPixmap(pixel, pixmap);
}

void blit(QPainter& painter, const QPointF& corner, const QPixmap& pixmap,
          const std::vector<QRect>& parts)
{
    const QPoint pixel = painter.deviceTransform().map(corner).toPoint();
    const DevicePixels inPixels(painter);
    for (const QRect& part : parts)
        painter.drawPixmap(pixel + part.topLeft(), pixmap, part);
}

std::vector<QRect> inkedPartsOf(const QImage& picture)
{
    std::vector<QRect> parts;
    for (int top = 0; top < picture.height(); top += tileSide) {
        QRect run;
        for (int left = 0; left < picture.width(); left += tileSide) {
            const QRect tile = QRect(left, top, tileSide, tileSide) & picture.rect();
            if (!isClear(picture, tile))
                run |= tile;
            else if (!run.isEmpty())
                parts.push_back(std::exchange(run, {}));
        }
        if (!run.isEmpty())
            parts.push_back(run);
    }
    return parts;
}

void stretch(QPainter& painter, const QRectF& box, const QImage& picture)
{
    const QRect target = painter.deviceTransform().mapRect(box).toRect();
    const DevicePixels inPixels(painter);
    if (target.isEmpty() || target.size() == picture.size()) {
        painter.drawImage(target.topLeft(), picture);
        return;
    }
    std::vector<int> columns(target.width());
    for (int x = 0; x < target.width(); ++x)
        columns[x] = x * picture.width() / target.width();

    // A band stays in the processor's cache, and a row that repeats is only copied.
    QImage band(target.width(), rowsInABand, QImage::Format_RGB32);
    const auto rowAt = [&](int y) { return y * picture.height() / target.height(); };
    for (int top = 0; top < target.height(); top += rowsInABand) {
        const int rows = std::min(rowsInABand, target.height() - top);
        for (int y = 0; y < rows; ++y) {
            if (y > 0 && rowAt(top + y) == rowAt(top + y - 1)) {
                std::memcpy(band.scanLine(y), band.constScanLine(y - 1), band.bytesPerLine());
                continue;
            }
            const auto* from = reinterpret_cast<const QRgb*>(picture.constScanLine(rowAt(top + y)));
            std::ranges::transform(columns, reinterpret_cast<QRgb*>(band.scanLine(y)),
                                   [from](int x) { return from[x]; });
        }
        painter.drawImage(target.topLeft() + QPoint(0, top), band, {0, 0, band.width(), rows});
    }
}

void paintInBands(QPainter& painter, const QRectF& box, const std::function<void()>& draw)
{
    const QRect covered = painter.deviceTransform().mapRect(box).toAlignedRect();
    if (covered.height() <= rowsInABand || !painter.deviceTransform().isInvertible()) {
        draw();
        return;
    }
    for (int top = covered.top() - 1; top <= covered.bottom() + 1; top += rowsInABand) {
        painter.save();
        {
            const DevicePixels inPixels(painter);
            painter.setClipRect(QRect(covered.left() - 1, top, covered.width() + 2, rowsInABand),
                                Qt::IntersectClip);
        }
        draw();
        painter.restore();
    }
}

void paintThread(QPainter& painter, const QLineF& line, const QColor& colour, qreal width)
{
    const QTransform device = painter.deviceTransform();
    const QLineF middle = device.map(line);
    const qreal spread = std::max(0.0, width * std::hypot(device.m11(), device.m12()) - 1);
    const int gaps = qCeil(spread / 0.8);
    const DevicePixels inPixels(painter);
    painter.save();
    // Only within a clip of its own does Qt set a hairline's pixels directly, and not as spans.
    painter.setClipRect(QRectF(middle.p1(), middle.p2()).normalized().toAlignedRect()
                            + (QMargins() + gaps + 2),
                        Qt::IntersectClip);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, 0));
    for (int hair = 0; hair <= gaps; ++hair)
        painter.drawLine(middle.translated(spread * hair / std::max(gaps, 1) - spread / 2, 0));
    painter.restore();
}

QImage tinted(QImage image, const QColor& colour, QPainter::CompositionMode mode)
{
    QPainter painter(&image);
    painter.setCompositionMode(mode);
    for (int top = 0; top < image.height(); top += rowsInABand)
        painter.fillRect(0, top, image.width(), rowsInABand, colour);
    painter.end();
    return image;
}

} // namespace ratking::ui
