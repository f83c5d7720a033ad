#include "ui/battle/performer.h"

#include "ui/battle/passage.h"
#include "ui/battle/symptoms.h"
#include "ui/stage/blit.h"
#include "ui/stage/paper.h"

#include <QPainter>
#include <QtMath>

namespace ratking::ui {
namespace {

using battle::Life;
using battle::Side;
using battle::Status;

constexpr qreal walkingBriskness = 6;
constexpr qreal lungingBriskness = 18;
constexpr qreal tugSeconds = 0.26;
constexpr qreal slackSeconds = 1.1;

QString figureOf(const EntityCard& card)
{
    return card.guise.isEmpty() ? card.figure : card.guise;
}

Side sideOf(const EntityCard& card)
{
    return card.turned ? opposite(card.side) : card.side;
}

bool showsSymptoms(const EntityCard& card)
{
    const auto has = [](const std::optional<int>& turns) { return turns.has_value(); };
    return card.life == Life::Up && (card.turned || std::ranges::any_of(card.statuses.values, has));
}

template <typename Value>
Value nearer(const Value& from, const Value& to, qreal briskness, qreal seconds)
{
    return to + (from - to) * std::exp(-briskness * seconds);
}

} // namespace

Performer::Performer(const EntityCard& card, qreal phase)
    : m_figure(figureOf(card)),
      m_puppet(m_figure),
      m_side(sideOf(card)),
      m_rejoined(card.partOf.has_value()),
      m_briskness(walkingBriskness),
      m_seconds(phase)
{
    m_puppet.advance(phase);
}

bool Performer::dress(const EntityCard& card)
{
    const bool moved =
        std::exchange(m_rejoined, card.partOf.has_value()) != card.partOf.has_value();
    if (figureOf(card) == m_figure && sideOf(card) == m_side)
        return moved;
    m_side = sideOf(card);
    m_figure = figureOf(card);
    m_puppet = Puppet(m_figure);
    takeStill(card);
    return true;
}

void Performer::enter(qreal delay, qreal briskness)
{
    m_place = m_mark.feet - (m_side == Side::Party ? QPointF(700, 0) : QPointF(0, 520));
    m_scale = m_mark.scale;
    m_waits = delay;
    m_briskness = briskness;
}

void Performer::stepOutOf(const Performer& other)
{
    m_place = other.m_place;
    m_waits = 0;
}

void Performer::tug(qreal seconds)
{
    if (currentLook().reducedMotion)
        return;
    m_quiver = seconds;
    m_sinceTug = 0;
}

void Performer::advance(const EntityCard& card, qreal seconds)
{
    // With reduced motion a figure keeps to its mark, and its symptoms hold still.
    const bool calm = currentLook().reducedMotion;
    if (calm) {
        m_place = m_mark.feet;
        m_scale = m_mark.scale;
    }
    m_seconds += calm ? 0 : seconds;
    m_sinceTug += seconds;
    m_quiver = std::max(0.0, m_quiver - seconds);
    m_waits -= seconds;
    if (m_waits <= 0) {
        m_place = nearer(m_place, m_mark.feet, m_briskness, seconds);
        m_scale = nearer(m_scale, m_mark.scale, m_briskness, seconds);
    }
    if (!isTravelling())
        m_briskness = walkingBriskness;

    if (card.life != Life::Up) {
        m_gestures.clear();
        if (m_puppet.pose() != Pose::Down && card.side == Side::Enemies)
            m_cutPins = m_puppet.threadPins(feet(), m_scale, facing());
    }
    m_sinceFall = card.life == Life::Up ? 0 : m_sinceFall + seconds;
    const bool gone = m_rejoined || (card.life == Life::Dead && card.side == Side::Enemies);
    m_presence = gone ? std::max(0.0, m_presence - seconds / slackSeconds) : 1;

    const Gesture now = m_gestures.value(0, {restingPose(card), 0});
    m_puppet.play(now.pose);
    if (!card.statuses[Status::Frozen])
        m_puppet.advance(seconds);
    m_lunge = nearer(m_lunge, calm ? 0 : now.lunge, lungingBriskness, seconds);
    if (now.seconds > seconds)
        m_gestures.first().seconds -= seconds;
    else if (!m_gestures.isEmpty())
        m_gestures.removeFirst();
}

void Performer::settle(const EntityCard& card)
{
    constexpr qreal longerThanAnyPose = 2;
    m_gestures.clear();
    m_place = m_mark.feet;
    m_scale = m_mark.scale;
    advance(card, longerThanAnyPose);
    takeStill(card);
}

bool Performer::isTravelling() const
{
    return (m_place - m_mark.feet).manhattanLength() > 12;
}

void Performer::takeStill(const EntityCard& card)
{
    m_still.forget();
    // In coarse steps, so that the pixmap seldom changes size. Symptoms stand out from the figure.
    constexpr qreal step = 16;
    const qreal margin = showsSymptoms(card) ? 100 * std::max(m_scale, 0.55) : 4;
    const qreal mirror = facing() == Facing::Right ? 1 : -1;
    const QRectF covered =
        QTransform::fromScale(m_scale * mirror, m_scale).mapRect(m_puppet.extent());
    const QRect steps = QTransform::fromScale(1 / step, 1 / step)
                            .mapRect(covered + (QMarginsF() + margin))
                            .toAlignedRect();
    m_stillRoom = QTransform::fromScale(step, step).mapRect(QRectF(steps));
}

Pose Performer::restingPose(const EntityCard& card) const
{
    if (m_rejoined)
        return Pose::Walk;
    if (card.life != Life::Up)
        return Pose::Down;
    if (std::abs(m_place.x() - m_mark.feet.x()) > 12)
        return Pose::Walk;
    if (card.victorious)
        return Pose::Victory;
    if (card.statuses[Status::Stunned])
        return Pose::Hurt;
    if (card.guarding)
        return Pose::Guard;
    return card.announcing ? Pose::WindUp : Pose::Idle;
}

Facing Performer::facing() const
{
    return m_side == Side::Party ? Facing::Right : Facing::Left;
}

QPointF Performer::feet() const
{
    const qreal jerk = 22 * m_scale * std::sin(M_PI * paper::between(m_sinceTug, 0, tugSeconds));
    return m_place + QPointF(facing() == Facing::Right ? m_lunge : -m_lunge, -jerk);
}

void Performer::paint(QPainter& painter, const EntityCard& card) const
{
    if (m_presence <= 0)
        return;
    painter.save();
    painter.setOpacity(m_presence);
    paintShadow(painter, card);
    if (card.threaded)
        paintThreads(painter, card);

    painter.translate(feet());
    m_still.paint(painter, m_stillRoom, [&](QPainter& own) { paintFigure(own, card); });
    painter.restore();
}

void Performer::paintShadow(QPainter& painter, const EntityCard& card) const
{
    const bool enemy = card.side == Side::Enemies;
    const QPointF ground(m_mark.body.center().x() + feet().x() - m_mark.feet.x(), m_mark.feet.y());
    const qreal reach = m_mark.body.width() * 0.36;
    const bool lit = card.aim == EntityCard::Aim::Chosen || (card.acting && !enemy);
    QColor rim = card.prime ? colourOf(card.prime->type) : QColor(Qt::transparent);
    if (lit)
        rim = colourOf(card.side);
    if (std::exchange(m_shadowRim, rim) != rim)
        m_shadow.forget();

    const QRectF pool(ground - QPointF(reach, reach * 0.14), QSizeF(reach * 2, reach * 0.28));
    m_shadow.paint(painter, pool + (QMarginsF() + 3), [&](QPainter& own) {
        own.setPen(QPen(rim, 3));
        own.setBrush(lit ? theme::faded(theme::paper, 0.55) : theme::faded(theme::ink, 0.25));
        own.drawEllipse(pool);
    });
}

/// With its feet on the origin. It leaves the painter turned.
void Performer::paintFigure(QPainter& painter, const EntityCard& card) const
{
    painter.scale(facing() == Facing::Right ? 1 : -1, 1);
    if (card.statuses[Status::Chilled])
        painter.translate(1.6 * std::sin(m_seconds * 47), 0);
    if (card.statuses[Status::Asleep])
        painter.rotate(9 + 2 * std::sin(m_seconds * 2));
    m_puppet.paint(painter, {}, m_scale, Facing::Right);

    if (showsSymptoms(card)) {
        const QTransform sized = QTransform::fromScale(m_scale, m_scale);
        QRectF body = m_puppet.bounds();
        // A scarf or a tail streams far behind, and is no place for a symptom.
        body.setLeft(std::max(body.left(), -body.right() * 1.1));
        paintSymptoms(painter, card, sized.mapRect(body), sized.mapRect(m_puppet.head()),
                      m_seconds);
    }
}

void Performer::paintThreads(QPainter& painter, const EntityCard& card) const
{
    if (card.life != Life::Up) {
        paintSlackThreads(painter);
        return;
    }
    const qreal width = (card.acting ? 2.2 : 1.1) + 3 * m_quiver;
    const QPointF bow(46 * m_quiver * std::cos(m_quiver * 34), 0);
    for (const QPointF pin : m_puppet.threadPins(feet(), m_scale, facing())) {
        const QPointF fly((pin.x() + m_place.x() * 2) / 3, std::min(pin.y(), 38.0));
        if (m_quiver <= 0) {
            paintThread(painter, {pin, fly}, theme::thread,
                        width); // Many times quicker than a curve.
            continue;
        }
        QPainterPath line(pin);
        line.quadTo((pin + fly) / 2 + bow, fly);
        painter.strokePath(line, QPen(theme::thread, width, Qt::SolidLine, Qt::FlatCap));
    }
}

/// Let go from above, they come snaking down on to the figure.
void Performer::paintSlackThreads(QPainter& painter) const
{
    constexpr int links = 14;
    const qreal t = m_sinceFall / slackSeconds;
    if (t >= 1 || currentLook().reducedMotion)
        return;
    painter.setPen(QPen(theme::thread, 1.8));
    for (const QPointF pin : m_cutPins) {
        const qreal floor = m_place.y() - 6;
        const qreal low = pin.y() + (floor - pin.y()) * paper::eased(t * 2);
        const qreal high = 38 + (floor - 38) * t * t;
        QPolygonF line;
        for (int link = 0; link <= links; ++link) {
            const qreal along = static_cast<qreal>(link) / links;
            line << QPointF(pin.x() + 34 * paper::eased(t) * std::sin(along * 9 + t * 5 + pin.x()),
                            low + (high - low) * along);
        }
        painter.drawPolyline(line);
    }
}

} // namespace ratking::ui
