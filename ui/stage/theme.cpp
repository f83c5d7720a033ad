#include "ui/stage/theme.h"

#include <QPainter>

#include <algorithm>

namespace ratking::ui::theme {
namespace {

QFont stageFont(const QString& family, int size, QFont::Weight weight)
{
    // OpenDyslexic's letters are this much larger than others of the same nominal size.
    constexpr qreal readableShare = 0.92;
    const bool readable = currentLook().readableFace;
    QFont font(readable ? QStringLiteral("OpenDyslexic") : family);
    font.setPixelSize(std::max(1, readable ? qRound(size * readableShare) : size));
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
    font.setItalic(italic && !currentLook().readableFace); // Slanted letters are harder to tell.
    return font;
}

QFont figureFont(int size, QFont::Weight weight)
{
    return stageFont(QStringLiteral("Inter"), size, weight);
}

QFont enlarged(QFont font)
{
    constexpr int largeEnough = 52; // Twice a menu's type. Titles need not grow past it.
    const int size = font.pixelSize();
    if (currentLook().isEnlarged() && size < largeEnough)
        font.setPixelSize(std::min(qRound(grown(size)), largeEnough));
    return font;
}

qreal grown(qreal length)
{
    return currentLook().between(length, 2 * length);
}

qreal linePitch(const QFont& font)
{
    return font.pixelSize() * (currentLook().readableFace ? 1.5 : 1.3);
}

QFont largestThat(const QFont& font, const std::function<bool(const QFont&)>& fits)
{
    if (fits(font))
        return font;
    QFont trial = font;
    int fitting = 1;
    for (int tooLarge = font.pixelSize(); tooLarge - fitting > 1;) {
        trial.setPixelSize((fitting + tooLarge + 1) / 2);
        (fits(trial) ? fitting : tooLarge) = trial.pixelSize();
    }
    trial.setPixelSize(fitting);
    return trial;
}

QColor legible(const QColor& colour)
{
    if (!currentLook().highContrast)
        return colour;
    const QColor solid(colour.rgb());
    if (solid == quiet || solid == paper)
        return Qt::white;
    if (solid == rim)
        return quiet;
    // Dark lettering is always on paper, and light lettering on ink.
    if (qGray(solid.rgb()) < 110)
        return solid.darker(190);
    return QColor::fromHslF(solid.hslHueF(), solid.hslSaturationF(),
                            std::max(solid.lightnessF(), 0.74F));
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
    if (currentLook().highContrast) {
        // A panel is told from the ink around it by an edge, and nothing shows through a ground.
        if (fill == panel && (outline.alpha() == 0 || outline == raised || outline == rim))
            painter.setPen(QPen(quiet, 1.2));
        if (fill == panel || fill.alphaF() > 0.8F)
            painter.setBrush(fill == panel ? ink : QColor(fill.rgb()));
    }
    painter.drawPolygon(slip(box, slant));
}

void paintGround(QPainter& painter, const QRectF& box)
{
    if (currentLook().highContrast)
        paintSlip(painter, box.adjusted(-12, -2, 12, 2), ink, Qt::transparent, 6);
}

} // namespace ratking::ui::theme
