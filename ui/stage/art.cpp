#include "ui/stage/art.h"

#include "core/base/input_limits.h"
#include "ui/stage/blit.h"
#include "ui/stage/proof.h"
#include "ui/stage/theme.h"
#include "ui/storage/files.h"

#include <QFileInfo>
#include <QHash>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

#include <algorithm>
#include <cmath>

namespace ratking::ui::art {
namespace {

/// Qt's default would not hold one backdrop and two portraits.
void makeRoomFor(const QSize& pixels)
{
    constexpr int leastKiB = 64 * 1024;
    constexpr int backdropsKept = 4;
    const int pictureKiB = pixels.width() * pixels.height() / 256;
    QPixmapCache::setCacheLimit(
        std::max({QPixmapCache::cacheLimit(), leastKiB, backdropsKept * pictureKiB}));
}

QHash<QString, QSizeF>& knownSizes()
{
    static QHash<QString, QSizeF> sizes;
    return sizes;
}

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
    if (currentLook().highContrast && picture.startsWith(u"backdrops/")) {
        painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
        painter.fillRect(image.rect(), theme::faded(theme::ink, 0.6));
    }
    painter.end();

    pixmap = QPixmap::fromImage(std::move(image));
    makeRoomFor(pixels);
    QPixmapCache::insert(key, pixmap);
    return pixmap;
}

} // namespace

void forget()
{
    knownSizes().clear();
    QPixmapCache::clear();
}

bool exists(const QString& picture)
{
    return !naturalSize(picture).isEmpty();
}

QSizeF naturalSize(const QString& picture)
{
    QHash<QString, QSizeF>& sizes = knownSizes();
    auto known = sizes.constFind(picture);
    if (known == sizes.constEnd()) {
        const QString path = pathOf(picture);
        const QSizeF size =
            QFileInfo::exists(path) ? QSvgRenderer(path).viewBoxF().size() : QSizeF();
        // A drawing that states no size is as large as whatever is in it.
        known = sizes.insert(picture, size.boundedTo({limits::pictureSide, limits::pictureSide}));
    }
    return *known;
}

void paint(QPainter& painter, const QString& picture, const QRectF& box)
{
    const QTransform device = painter.deviceTransform();
    const QSize pixels(qRound(box.width() * std::hypot(device.m11(), device.m12())),
                       qRound(box.height() * std::hypot(device.m21(), device.m22())));
    if (pixels.isEmpty() || Proof::wantsOnlyWords(painter) || !exists(picture))
        return;
    if (device.type() <= QTransform::TxScale && device.m11() > 0 && device.m22() > 0)
        blit(painter, box.topLeft(), rendered(picture, pixels));
    else
        painter.drawPixmap(box, rendered(picture, pixels), QRectF(QPointF(), pixels));
}

void stamp(QPainter& painter, const QString& picture, const QPointF& centre, qreal size,
           qreal degrees)
{
    constexpr qreal largestSmoothed = 95;
    const qreal shown = size * std::sqrt(std::abs(painter.deviceTransform().determinant()));
    if (shown < 2 || !exists(picture))
        return;
    const auto side = static_cast<int>(std::exp2(std::ceil(std::log2(std::max(shown, 32.0)))));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false); // The picture has a clear border.
    // Whatever is this big goes by too fast for smoothing to show, and would be most of a frame.
    if (shown > largestSmoothed)
        painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    painter.translate(centre);
    painter.rotate(degrees);
    painter.drawPixmap(QRectF(-size / 2, -size / 2, size, size), rendered(picture, {side, side}),
                       QRectF(0, 0, side, side));
    painter.restore();
}

} // namespace ratking::ui::art
