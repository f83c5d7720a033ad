#include "ui/stage/art.h"

#include "ui/storage/files.h"

#include <QFileInfo>
#include <QHash>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

#include <cmath>

namespace ratking::ui::art {
namespace {

constexpr int cacheKiB = 128 * 1024; // Room for a few 4K backdrops; Qt's default holds none.

QString pathOf(const QString& picture)
{
    return resourcePath("art/" + picture + ".svg");
}

QPixmap rendered(const QString& picture, const QSize& pixels)
{
    const QString key =
        QStringLiteral("%1x%2 ").arg(pixels.width()).arg(pixels.height()).append(picture);
    QPixmap pixmap;
    if (QPixmapCache::find(key, &pixmap))
        return pixmap;

    QImage image(pixels, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    QSvgRenderer(pathOf(picture)).render(&painter);
    painter.end();

    pixmap = QPixmap::fromImage(std::move(image));
    QPixmapCache::setCacheLimit(cacheKiB);
    QPixmapCache::insert(key, pixmap);
    return pixmap;
}

} // namespace

bool exists(const QString& picture)
{
    return !naturalSize(picture).isEmpty();
}

QSizeF naturalSize(const QString& picture)
{
    static QHash<QString, QSizeF> sizes;
    auto known = sizes.constFind(picture);
    if (known == sizes.constEnd()) {
        const QString path = pathOf(picture);
        known = sizes.insert(picture, QFileInfo::exists(path) ? QSvgRenderer(path).viewBoxF().size()
                                                              : QSizeF());
    }
    return *known;
}

void paint(QPainter& painter, const QString& picture, const QRectF& box)
{
    const QTransform device = painter.deviceTransform();
    const QSize pixels(qRound(box.width() * std::hypot(device.m11(), device.m12())),
                       qRound(box.height() * std::hypot(device.m21(), device.m22())));
    if (!pixels.isEmpty() && exists(picture))
        painter.drawPixmap(box, rendered(picture, pixels), QRectF(QPointF(), pixels));
}

void stamp(QPainter& painter, const QString& picture, const QPointF& centre, qreal size,
           qreal degrees)
{
    const qreal shown = size * std::sqrt(std::abs(painter.deviceTransform().determinant()));
    if (shown < 2 || !exists(picture))
        return;
    const auto side = static_cast<int>(std::exp2(std::ceil(std::log2(std::max(shown, 32.0)))));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false); // The picture has a clear border.
    painter.translate(centre);
    painter.rotate(degrees);
    painter.drawPixmap(QRectF(-size / 2, -size / 2, size, size), rendered(picture, {side, side}),
                       QRectF(0, 0, side, side));
    painter.restore();
}

} // namespace ratking::ui::art
