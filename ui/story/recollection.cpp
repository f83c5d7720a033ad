#include "ui/story/recollection.h"

#include "ui/stage/art.h"
#include "ui/stage/paper.h"
#include "ui/stage/screen.h"
#include "ui/stage/theme.h"
#include "ui/story/portrait.h"

#include <QPainter>
#include <QPixmapCache>

#include <span>

namespace ratking::ui::recollection {
namespace {

constexpr QColor printDark(0x24, 0x16, 0x18);

/// The ink around a print whose edges and one corner have been torn away, and its creases.
void paintWear(QPainter& painter)
{
    painter.setPen(QPen(theme::faded(theme::paper, 0.45), 2));
    painter.drawPolyline(paper::rip({590, 0, 700, 720}, 4, 3));
    painter.drawPolyline(paper::rip({0, 150, 1280, 96}, 3, 4));

    const QPolygonF outline({{34, 26}, {1070, 18}, {1252, 150}, {1246, 730}, {26, 730}});
    for (const auto& [colour, roughness] :
         {std::pair(theme::paper, 15), std::pair(theme::ink, 8)}) {
        const qreal spread = colour == theme::ink ? 1.022 : 1;
        const QTransform grown = QTransform::fromTranslate(640, 420)
                                     .scale(spread, spread * spread)
                                     .translate(-640, -420);
        QPainterPath outside;
        outside.addRect(stageRect.adjusted(-40, -40, 40, 60));
        outside.addPolygon(paper::torn(grown.map(outline), roughness, 1));
        painter.fillPath(outside, colour);
    }
}

} // namespace

QImage faded(QImage picture)
{
    picture.convertTo(QImage::Format_ARGB32_Premultiplied);
    const std::span pixels(reinterpret_cast<QRgb*>(picture.bits()),
                           picture.sizeInBytes() / sizeof(QRgb));
    const QRgb dark = printDark.rgb();
    const QRgb light = theme::paper.rgb();
    for (QRgb& pixel : pixels) {
        const int lit = qGray(pixel);
        const int unlit = qAlpha(pixel) - lit;
        pixel = qRgba((qRed(dark) * unlit + qRed(light) * lit) / 255,
                      (qGreen(dark) * unlit + qGreen(light) * lit * 15 / 16) / 255,
                      (qBlue(dark) * unlit + qBlue(light) * lit * 13 / 16) / 255, qAlpha(pixel));
    }
    return picture;
}

QImage tornAcross(QImage portrait)
{
    // Every portrait has its eye near (300, 225).
    const QPolygonF core({{96, 214}, {250, 140}, {480, 92}, {480, 392}, {270, 348}});
    const QPolygonF hole({{128, 218}, {256, 158}, {480, 108}, {480, 378}, {280, 328}});

    QPainter painter(&portrait);
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal unit = portrait.width() / Portrait::stageSize.width();
    painter.scale(unit, unit);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::paper);
    painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
    painter.drawPolygon(paper::torn(core, 13, 7));
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOut);
    painter.drawPolygon(paper::torn(hole, 15, 21));
    painter.end();
    return portrait;
}

void paintBackdrop(QPainter& painter, const QString& backdrop)
{
    const QSize pixels = painter.deviceTransform().mapRect(stageRect).size().toSize();
    const QString key = QStringLiteral("recollection %1 ").arg(pixels.width()).append(backdrop);
    QPixmap print;
    if (!QPixmapCache::find(key, &print)) {
        QImage image(pixels, QImage::Format_ARGB32_Premultiplied);
        image.fill(theme::raised);
        const qreal unit = pixels.width() / stageRect.width();
        QPainter studio(&image);
        studio.scale(unit, unit);
        art::paint(studio, "backdrops/" + backdrop, stageRect);
        studio.fillRect(stageRect, theme::faded(theme::paper, 0.2));
        studio.end();

        image = faded(std::move(image));
        studio.begin(&image);
        studio.setRenderHint(QPainter::Antialiasing);
        studio.scale(unit, unit);
        paintWear(studio);
        studio.end();
        print = QPixmap::fromImage(std::move(image));
        QPixmapCache::insert(key, print);
    }
    painter.drawPixmap(stageRect, print, print.rect());
}

void paintScribble(QPainter& painter, const QRectF& box, const QColor& colour, int seed)
{
    const qreal height = box.height();
    QPolygonF hatching;
    for (int stroke = 0; stroke * height * 0.13 < box.width(); ++stroke) {
        const qreal side = stroke % 2 == 0 ? -1 : 1;
        hatching << QPointF(box.left() + height * (stroke * 0.13 - side * 0.1),
                            box.center().y()
                                + side * height * (0.4 + 0.14 * paper::wobble(seed + stroke)));
    }
    painter.save();
    painter.setPen(QPen(colour, height * 0.13, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(hatching);
    painter.setPen(QPen(colour, height * 0.34, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(
        paper::rip({box.left(), box.center().y() + 1, box.right(), box.center().y() - 1},
                   height * 0.14, seed));
    painter.restore();
}

} // namespace ratking::ui::recollection
