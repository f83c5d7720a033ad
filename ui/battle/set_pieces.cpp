#include "ui/battle/set_pieces.h"

#include "ui/battle/badges.h"
#include "ui/battle/passage.h"
#include "ui/stage/art.h"
#include "ui/stage/paper.h"
#include "ui/stage/screen.h"
#include "ui/stage/sticker.h"

#include <QtMath>

namespace ratking::ui::setPieces {
namespace {

using battle::PrimeType;
using paper::between;
using paper::eased;
using paper::spoke;
using paper::wobble;

/// The share of a detonation for which the shape hangs, before it flies apart.
constexpr qreal heldBreath = 0.22;

/// Each paints `many` pieces about the origin, `t` after the held breath.
void shatter(QPainter& painter, const QString& /*shape*/, int many, qreal t)
{
    for (int i = 0; i < many; ++i) {
        const qreal degrees = 360.0 * i / many + 9 * wobble(i);
        paintShard(painter, spoke(degrees, 300 * eased(t) * (0.8 + 0.2 * wobble(i + 30))), degrees,
                   84 * (1 - t), i % 2 == 0 ? theme::offensePrime : theme::paper);
    }
}

void geyser(QPainter& painter, const QString& shape, int many, qreal t)
{
    for (int i = 0; i < many; ++i) {
        const qreal x = 260.0 * i / (many - 1) - 130;
        const qreal y = 140 + 60 * wobble(i) + std::abs(x) - (520 + 130 * wobble(i + 9)) * t;
        paintShard(painter, {x, y + 70}, 90, 50 * (1 - t), theme::paper);
        art::stamp(painter, shape, {x, y}, 66 * lingering(t, 0.7));
    }
}

void bloom(QPainter& painter, const QString& shape, int many, qreal t)
{
    for (int i = 0; i < many; ++i) {
        const qreal turn = 2 * M_PI * i / many;
        const QPointF onHeart(16 * std::pow(std::sin(turn), 3),
                              5 * std::cos(2 * turn) - 13 * std::cos(turn) + 2 * std::cos(3 * turn)
                                  + std::cos(4 * turn));
        art::stamp(painter, shape, onHeart * 13 * eased(t * 1.4), 60 * lingering(t, 0.65));
    }
}

void whirl(QPainter& painter, const QString& shape, int many, qreal t)
{
    for (int i = 0; i < many; ++i) {
        const qreal along = static_cast<qreal>(i) / many;
        const qreal degrees = 180 * i + 200 * along + 260 * eased(t);
        art::stamp(painter, shape, spoke(degrees, (70 + 200 * along) * eased(t * 1.4)),
                   (40 + 50 * along) * lingering(t, 0.65), -degrees);
    }
}

} // namespace

void prime(Flourishes& flourishes, PrimeType type, QPointF at)
{
    const auto draw = [at, shape = iconOf(type)](QPainter& painter, qreal t) {
        const qreal gathered = eased(t * 1.8);
        for (int i = 0; i < 4 && gathered < 1; ++i)
            art::stamp(painter, shape, at + spoke(90 * i + 45, 110 * (1 - gathered)), 36);
        painter.setOpacity(lingering(t, 0.75));
        art::stamp(painter, shape, at - QPointF(0, 70 * between(t, 0.55, 1)),
                   76 * eased(between(t, 0.25, 0.55)));
    };
    flourishes.add(draw, 0.7);
}

void detonate(Flourishes& flourishes, PrimeType type, QPointF at, qreal size)
{
    if (currentLook().noFlashes || currentLook().reducedMotion) {
        flourishes.emblem(at, iconOf(type));
        return;
    }
    constexpr EnumMap<PrimeType, void (*)(QPainter&, const QString&, int, qreal)> scatters{
        {shatter, geyser, bloom, whirl}};
    const auto draw = [=, scatter = scatters[type], shape = iconOf(type)](QPainter& painter,
                                                                          qreal t) {
        painter.translate(at);
        painter.scale(size, size);
        const qreal after = between(t, heldBreath, 1);
        if (after > 0)
            scatter(painter, shape, size < 1 ? 6 : 16, after);
        art::stamp(painter, shape, {}, 220 * eased(t * 12) * (1 - eased(after * 1.3 - 0.2)));
    };
    flourishes.add(draw, 1.0);
}

void spotlight(Flourishes& flourishes, QPointF centre, qreal radius, qreal seconds)
{
    QPainterPath dark = paper::scallopedDisc(centre, radius);
    dark.addRect(stageRect.adjusted(-radius, -radius, radius, radius));
    const auto draw = [dark, seconds](QPainter& painter, qreal t) {
        const qreal fade = std::min({1.0, t * seconds / 0.12, (1 - t) * seconds / 0.35});
        painter.fillPath(dark, theme::faded(theme::ink, 0.68 * fade));
    };
    flourishes.add(draw, seconds, 0, Flourishes::Layer::Lighting);
}

void billBoss(Flourishes& flourishes, const QRectF& body, const QString& name,
              const QString& epithet)
{
    constexpr qreal seconds = 3;
    constexpr qreal beforeTheBill = 0.9;
    spotlight(flourishes, body.center(), std::max(body.width(), body.height()) * 0.62, seconds);

    static constexpr QRectF sign(70, 190, 620, 104);
    const auto letter = [name, epithet](QPainter& painter) {
        const QRectF mount = sign.adjusted(-12, -9, 14, epithet.isEmpty() ? 9 : 56);
        theme::paintSlip(painter, mount, theme::ink, theme::enemy, 30);
        theme::paintSlip(painter, sign.translated(4, 0), theme::enemy, Qt::transparent, 20);
        theme::paintLabel(painter, sign.adjusted(36, 0, -28, 0), name.toUpper(),
                          theme::titleFont(60), theme::ink, Qt::AlignHCenter);
        theme::paintLabel(painter, {sign.left() + 16, sign.bottom() + 6, sign.width() - 44, 42},
                          epithet, theme::speechFont(25, true), theme::paper, Qt::AlignHCenter);
    };
    const auto draw = [letter, sticker = Sticker()](QPainter& painter, qreal t) mutable {
        if (currentLook().reducedMotion)
            painter.setOpacity(lingering(t, 0.85));
        else
            painter.translate(0, -380 * (1 - eased(t * 5) + std::pow(between(t, 0.85, 1), 2)));
        painter.setPen(QPen(theme::thread, 2));
        for (const qreal x : {sign.left() + 90, sign.right() - 70})
            painter.drawLine(QPointF(x, sign.top()), QPointF(x, 40));
        sticker.paint(painter, sign.adjusted(-16, -12, 18, 60), letter);
    };
    flourishes.add(draw, seconds - beforeTheBill, beforeTheBill, Flourishes::Layer::Words);
}

} // namespace ratking::ui::setPieces
