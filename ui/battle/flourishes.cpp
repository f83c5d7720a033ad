#include "ui/battle/flourishes.h"

#include "ui/battle/badges.h"
#include "ui/stage/paper.h"
#include "ui/stage/screen.h"
#include "ui/stage/sticker.h"
#include "ui/stage/theme.h"

#include <QFontMetricsF>
#include <QPainterPath>

namespace ratking::ui {

qreal lingering(qreal t, qreal from)
{
    return 1 - paper::between(t, from, 1);
}

qreal slid(qreal t)
{
    return currentLook().reducedMotion ? 1 : paper::eased(t);
}

void paintShard(QPainter& painter, QPointF at, qreal degrees, qreal length, const QColor& colour)
{
    painter.setPen(Qt::NoPen);
    for (const auto& [fill, rim] : {std::pair(theme::ink, 2.0), std::pair(colour, 0.0)}) {
        const QPointF along = paper::spoke(degrees, length + 3 * rim);
        const QPointF across = paper::spoke(degrees + 90, length / 5 + rim);
        painter.setBrush(fill);
        painter.drawConvexPolygon(QPolygonF({at + along, at + across, at - along, at - across}));
    }
}

void Flourishes::add(Drawing draw, qreal seconds, qreal delay, Layer layer)
{
    // What happens is still told by the words, the poses and the bars.
    if ((layer == Layer::Action && currentLook().reducedMotion)
        || (layer == Layer::Lighting && currentLook().noFlashes))
        return;
    m_all.insert(std::ranges::upper_bound(m_all, layer, {}, &Flourish::layer),
                 {std::move(draw), seconds, -delay, layer});
}

void Flourishes::pop(QPointF at, const QString& text, const QColor& colour, int size)
{
    const auto before = std::ranges::count_if(
        m_all, [at](const Flourish& other) { return other.popsFrom == at && other.age < 0.5; });
    const QFont font = theme::enlarged(theme::titleFont(size));
    const QSizeF half(QFontMetricsF(font).horizontalAdvance(text) / 2 + 8,
                      font.pixelSize() * 0.7 + 6);
    const qreal margin = std::min(half.width(), stageRect.center().x());
    const QPointF from(std::clamp(at.x(), margin, stageRect.right() - margin),
                       at.y() + currentLook().between(30, 46) * static_cast<qreal>(before % 4));

    const auto letter = [font, text, colour](QPainter& painter) {
        QPainterPath letters;
        letters.addText(0, 0, font, text);
        letters.translate(-letters.boundingRect().center());
        painter.strokePath(letters,
                           QPen(theme::ink, 7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.fillPath(letters, colour);
    };
    const auto draw = [=, sticker = Sticker()](QPainter& painter, qreal t) mutable {
        // It leaps up, drops back a little, and hangs there to be read.
        const qreal leap = 52 * slid(t * 6) - 16 * slid(t * 5 - 0.9);
        painter.setOpacity(lingering(t, 0.75));
        painter.translate(from.x(), from.y() - leap);
        sticker.paint(painter, {QPointF(-half.width(), -half.height()), half * 2}, letter);
    };
    m_all.push_back({draw, 1.0, 0, Layer::Words, at});
}

void Flourishes::speak(QPointF at, const QString& line)
{
    const QFont font = theme::speechFont(21, true);
    const QSizeF words = theme::labelSize(line, font);
    const qreal width = std::min(words.width() + 44, currentLook().between(600, 1100));
    const qreal height = words.height() * (words.width() + 44 > width ? 1.8 : 1) + 12;
    const QRectF slip(std::clamp(at.x() - width / 2, 12.0, stageRect.right() - 12 - width),
                      std::max(at.y() - 16 - height, 4.0), width, height);
    const auto write = [=](QPainter& painter) {
        theme::paintSlip(painter, slip, theme::paper, theme::ink);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::paper);
        painter.drawPolygon(
            QPolygonF({at + QPointF(-4, -19), at + QPointF(14, -19), at + QPointF(0, -3)}));
        theme::paintLabel(painter, slip.adjusted(20, 0, -20, 0), line, font, theme::ink,
                          Qt::AlignHCenter);
    };
    add(
        [=, sticker = Sticker()](QPainter& painter, qreal t) mutable {
            painter.setOpacity(lingering(t, 0.85));
            painter.translate(0, 10 * (1 - slid(t * 10)));
            sticker.paint(painter, slip.adjusted(-3, -3, 3, 16), write);
        },
        2.4, 0, Layer::Words);
}

void Flourishes::slash(QPointF at)
{
    if (currentLook().noFlashes)
        return;
    const auto draw = [at](QPainter& painter, qreal t) {
        for (int i = 0; i < 5; ++i) {
            const qreal degrees = 72 * i + 20 * paper::wobble(i);
            paintShard(painter, at + paper::spoke(degrees, 30 + 50 * paper::eased(t)), degrees,
                       18 * (1 - t), theme::paper);
        }
    };
    add(draw, 0.26);
}

void Flourishes::emblem(QPointF at, const QString& icon)
{
    const auto draw = [at, icon](QPainter& painter, qreal t) {
        constexpr qreal size = 64;
        painter.setOpacity(lingering(t, 0.5));
        paintIcon(painter, icon, at - QPointF(0, 26 * slid(t)), size);
    };
    add(draw, 0.7, 0, Layer::Words);
}

void Flourishes::proclaim(const QString& title, const QString& subtitle, const QColor& colour)
{
    static constexpr QRectF band(150, 92, 640, 72);
    static constexpr QRectF mount = band.adjusted(-12, -6, 16, 40);
    const auto letter = [title, subtitle, colour](QPainter& painter) {
        theme::paintSlip(painter, mount, theme::ink, Qt::transparent, 26);
        theme::paintSlip(painter, band.translated(5, 0), colour, Qt::transparent, 16);
        theme::paintLabel(painter, band.adjusted(30, 0, -24, 0), title.toUpper(),
                          theme::titleFont(48), theme::ink, Qt::AlignHCenter);
        theme::paintLabel(painter, {band.left() + 16, band.bottom() + 4, band.width() - 48, 32},
                          subtitle, theme::titleFont(22), theme::paper, Qt::AlignHCenter);
    };
    const auto draw = [letter, sticker = Sticker()](QPainter& painter, qreal t) mutable {
        painter.setOpacity(lingering(t, 0.85));
        painter.translate(-500 * (1 - slid(t * 7)), 0);
        sticker.paint(painter, mount, letter);
    };
    add(draw, 1.15, 0, Layer::Words);
}

void Flourishes::advance(qreal seconds)
{
    for (Flourish& flourish : m_all)
        flourish.age += seconds;
    std::erase_if(m_all, [](const Flourish& flourish) { return flourish.age >= flourish.seconds; });
}

void Flourishes::paint(QPainter& painter) const
{
    for (const Flourish& flourish : m_all) {
        if (flourish.age < 0)
            continue;
        painter.save();
        flourish.draw(painter, flourish.age / flourish.seconds);
        painter.restore();
    }
}

} // namespace ratking::ui
