// The theme's labels: how a few words are made to fill, and to fit, a box that cannot change.

#include "ui/stage/proof.h"
#include "ui/stage/theme.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QtMath>

#include <algorithm>

namespace ratking::ui::theme {
namespace {

constexpr qreal labelPitch = 1.25; // Of the size: the height that a line needs, tails and all.
constexpr qreal narrowest = 0.8;   // Letters squeezed further than this are harder than small ones.

/// A label as it will be drawn.
struct SetLabel {
    QStringList lines;
    QFont font;
    qreal width = 0; ///< Of the longest line, before it is narrowed.
};

qreal longestOf(const QStringList& lines, const QFont& font)
{
    const QFontMetricsF metrics(font);
    qreal longest = 0;
    for (const QString& line : lines)
        longest = std::max(longest, metrics.horizontalAdvance(line));
    return longest;
}

/// At `size` or less. Letters are narrowed only to keep them from falling below `designed`.
SetLabel setWithin(qreal room, const QStringList& lines, const QFont& designed, int size)
{
    SetLabel label{lines, designed};
    label.font.setPixelSize(size);
    label.width = longestOf(lines, label.font);
    if (label.width <= room + 0.5)
        return label;
    const qreal plain = size * room / label.width;
    const int narrowed = std::min({qFloor(plain / narrowest), designed.pixelSize(), size});
    label.font.setPixelSize(std::max({1, qFloor(plain), narrowed}));
    label.width = longestOf(lines, label.font);
    return label;
}

/// Broken at the space that is nearest to its middle, if it has one.
QStringList halvesOf(const QString& text)
{
    const qsizetype middle = text.size() / 2;
    const qsizetype before = text.lastIndexOf(u' ', middle);
    const qsizetype after = text.indexOf(u' ', middle);
    const qsizetype at =
        before < 0 || (after >= 0 && after - middle < middle - before) ? after : before;
    return at < 0 ? QStringList{text} : QStringList{text.left(at), text.mid(at + 1)};
}

SetLabel setLabel(const QSizeF& room, const QString& text, const QFont& font)
{
    const int wanted = enlarged(font).pixelSize();
    const int tallest = qFloor(room.height() / labelPitch + 0.01);
    SetLabel whole =
        setWithin(room.width(), {text}, font, std::clamp(tallest, font.pixelSize(), wanted));
    const int halfTall = std::min(wanted, qFloor(room.height() / 2.2));
    if (whole.font.pixelSize() >= halfTall)
        return whole;
    const SetLabel broken = setWithin(room.width(), halvesOf(text), font, halfTall);
    return broken.font.pixelSize() > whole.font.pixelSize() ? broken : whole;
}

} // namespace

qreal paintLabel(QPainter& painter, const QRectF& box, const QString& text, const QFont& font,
                 const QColor& colour, Qt::Alignment alignment)
{
    if (text.isEmpty())
        return 0;
    const qreal room = std::max(box.width(), 1.0);
    const SetLabel label = setLabel({room, box.height()}, text, font);
    const qreal narrowing = label.width > room + 0.5 ? room / label.width : 1;
    const qreal share = alignment.testFlag(Qt::AlignRight)     ? 1
                        : alignment.testFlag(Qt::AlignHCenter) ? 0.5
                                                               : 0;
    const QFontMetricsF metrics(label.font);
    const qreal capitals = metrics.tightBoundingRect(QStringLiteral("H")).height();
    const qreal pitch = label.font.pixelSize() * 1.1;
    const qreal height = capitals + pitch * static_cast<qreal>(label.lines.size() - 1);
    const qreal width = label.width * narrowing;
    const QRectF letters(box.left() + (room - width) * share, box.center().y() - height / 2, width,
                         height);
    if (Proof::isBeingTaken())
        Proof::note(painter, {text, enlarged(font), label.font.pixelSize(), letters});

    const QTransform before = painter.transform();
    if (narrowing < 1)
        painter.setTransform(QTransform(narrowing, 0, 0, 1, letters.left() * (1 - narrowing), 0),
                             true);
    painter.setFont(label.font);
    painter.setPen(legible(colour));
    QPointF start(letters.left(), letters.top() + capitals);
    for (const QString& line : label.lines) {
        const qreal spare =
            label.lines.size() > 1 ? label.width - metrics.horizontalAdvance(line) : 0;
        painter.drawText(start + QPointF(spare * share, 0), line);
        start.ry() += pitch;
    }
    if (narrowing < 1)
        painter.setTransform(before);
    return width;
}

QSizeF labelSize(const QString& text, const QFont& font)
{
    const QFont full = enlarged(font);
    return {QFontMetricsF(full).horizontalAdvance(text) + 1, full.pixelSize() * labelPitch};
}

QRectF evenBox(const QRectF& box, const QStringList& texts, const QFont& font)
{
    if (!currentLook().isEnlarged())
        return box;
    const SetLabel longest = setWithin(box.width(), texts, font, enlarged(font).pixelSize());
    const qreal spare = std::max(0.0, box.height() - longest.font.pixelSize() * labelPitch);
    return box.adjusted(0, spare / 2, 0, -spare / 2);
}

} // namespace ratking::ui::theme
