#include "ui/stage/theme.h"

#include <QFontMetricsF>
#include <QPainter>

namespace ratking::ui::theme {
namespace {

QFont stageFont(const QString& family, int size, QFont::Weight weight)
{
    QFont font(family);
    font.setPixelSize(size);
    font.setWeight(weight);
    // Text is laid out in stage units and then scaled, so hinting would space it unevenly.
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

} // namespace

QFont titleFont(int size)
{
    return stageFont(QStringLiteral("League Spartan"), size, QFont::Bold);
}

QFont speechFont(int size, bool italic)
{
    QFont font = stageFont(QStringLiteral("Vollkorn"), size, QFont::Normal);
    font.setItalic(italic);
    return font;
}

QFont figureFont(int size, QFont::Weight weight)
{
    return stageFont(QStringLiteral("Inter"), size, weight);
}

QColor faded(QColor colour, qreal opacity)
{
    colour.setAlphaF(static_cast<float>(std::clamp(opacity, 0.0, 1.0)));
    return colour;
}

QPolygonF slip(const QRectF& box, qreal slant)
{
    const QPointF lean(slant, 0);
    return QPolygonF(
        {box.topLeft() + lean, box.topRight(), box.bottomRight() - lean, box.bottomLeft()});
}

void paintSlip(QPainter& painter, const QRectF& box, const QColor& fill, const QColor& outline,
               qreal slant)
{
    painter.setPen(outline.alpha() == 0 ? QPen(Qt::NoPen) : QPen(outline, 1.5));
    painter.setBrush(fill);
    painter.drawPolygon(slip(box, slant));
}

qreal paintLabel(QPainter& painter, const QRectF& box, const QString& text, const QFont& font,
                 const QColor& colour, Qt::Alignment alignment)
{
    QFont fitted = font;
    const int smallest = font.pixelSize() * 3 / 4;
    qreal width = QFontMetricsF(fitted).horizontalAdvance(text);
    while (fitted.pixelSize() > smallest && width > box.width()) {
        fitted.setPixelSize(fitted.pixelSize() - 1);
        width = QFontMetricsF(fitted).horizontalAdvance(text);
    }

    const QFontMetricsF metrics(fitted);
    QString shown = text;
    if (width > box.width()) {
        shown = metrics.elidedText(text, Qt::ElideRight, box.width() + 1);
        width = metrics.horizontalAdvance(shown);
    }
    qreal left = box.left();
    if (alignment.testFlag(Qt::AlignRight))
        left = box.right() - width;
    else if (alignment.testFlag(Qt::AlignHCenter))
        left = box.center().x() - width / 2;

    const qreal capitals = metrics.tightBoundingRect(QStringLiteral("H")).height();
    painter.setFont(fitted);
    painter.setPen(colour);
    painter.drawText(QPointF(left, box.center().y() + capitals / 2), shown);
    return width;
}

} // namespace ratking::ui::theme
