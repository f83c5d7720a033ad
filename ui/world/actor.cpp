#include "ui/world/actor.h"

#include <QLineF>

#include <cmath>

namespace ratking::ui {
namespace {

constexpr qreal walkLoopSpeed = 200; // Units a second at which a walk plays as it was written.
constexpr qreal flipSeconds = 0.14;

} // namespace

Actor::Actor(const QString& puppet, Side side, QPointF feet, bool threaded)
    : m_id(puppet),
      m_puppet(puppet),
      m_figure(QTransform::fromScale(figureScale, figureScale).mapRect(m_puppet.bounds())),
      m_side(side),
      m_threaded(threaded),
      m_feet(feet),
      m_inPose(easingSeconds)
{
    m_puppet.advance(m_inPose);
}

QRectF Actor::box() const
{
    const qreal half = std::clamp(m_figure.width() / 2, 24.0, 44.0);
    return QRectF(-half, m_figure.top(), 2 * half, -m_figure.top()).translated(m_feet);
}

QRectF Actor::reach() const
{
    QRectF all = sheet().translated(m_feet);
    all |= all.translated(0, -m_height);
    return m_feeling ? all | (bubble() + QMarginsF(8, 16, 8, 0)) : all;
}

QRectF Actor::glow() const
{
    return QRectF(box().center(), QSizeF(0, 0))
           + (QMarginsF() + (std::round(box().height() / 2) + 56));
}

QRectF Actor::threadsUpTo(qreal top) const
{
    const QRectF figure = reach();
    return {QPointF(figure.left(), std::min(top, figure.top())), figure.topRight()};
}

bool Actor::isAtRest() const
{
    return m_puppet.pose() == Pose::Idle && m_inPose >= easingSeconds && m_turned == 1
           && (!m_feeling || m_felt >= popSeconds);
}

void Actor::face(QPointF point)
{
    const Facing wanted = point.x() > m_feet.x() ? Facing::Right : Facing::Left;
    if (std::abs(point.x() - m_feet.x()) > 1 && std::exchange(m_facing, wanted) != wanted)
        m_turned = 1 - m_turned;
}

void Actor::advance(qreal seconds, QPointF feet, bool walking)
{
    if (isOnDetour()) {
        feet = alongDetour(seconds, feet);
        walking = walking || isOnDetour();
    }
    if (const Pose pose = walking ? Pose::Walk : Pose::Idle; pose != m_puppet.pose()) {
        m_puppet.play(pose);
        m_inPose = 0;
    }
    const qreal played = std::max(seconds, QLineF(m_feet, feet).length() / walkLoopSpeed);
    m_puppet.advance(played);
    m_inPose += played;
    m_turned = std::min(m_turned + seconds / flipSeconds, 1.0);
    m_felt += seconds;
    m_age += seconds;
    m_feet = feet;
}

void Actor::standAt(QPointF feet, QPointF toward)
{
    takeDetour({}, 0);
    m_height = 0;
    m_feet = feet;
    face(toward);
    m_turned = 1;
    if (!isAtRest())
        advance(easingSeconds, feet, false);
}

void Actor::takeDetour(QList<QPointF> turns, qreal pace)
{
    m_detour = std::move(turns);
    m_detourPace = pace;
}

void Actor::feel(std::optional<world::Feeling> feeling)
{
    if (std::exchange(m_feeling, feeling) != feeling)
        m_felt = 0;
}

Actor Actor::movedBy(QPointF offset) const
{
    Actor moved = *this;
    moved.m_feet += offset;
    return moved;
}

Actor Actor::reflectedIn(qreal glassX) const
{
    Actor image = movedBy({2 * (glassX - m_feet.x()), 0});
    image.m_side = Side::Reflection;
    image.m_threaded = false;
    image.m_interim = std::make_shared<Interim>();
    image.m_facing = m_facing == Facing::Left ? Facing::Right : Facing::Left;
    return image;
}

QRectF Actor::bubble() const
{
    return {m_feet + QPointF(-20, m_figure.top() - m_height - 56), QSizeF(48, 54)};
}

QPointF Actor::alongDetour(qreal seconds, QPointF end)
{
    QPointF at = m_feet;
    for (qreal ground = seconds * m_detourPace; isOnDetour();) {
        const QLineF leg(at, m_detour.value(0, end));
        if (leg.length() > ground) {
            if (std::abs(leg.dx()) > 8)
                face(m_feet + leg.p2() - leg.p1());
            return leg.pointAt(ground / leg.length());
        }
        ground -= leg.length();
        at = leg.p2();
        if (m_detour.isEmpty())
            m_detourPace = 0;
        else
            m_detour.removeFirst();
    }
    return at;
}

/// The paper that the figure is cut from, about its feet.
QRectF Actor::sheet() const
{
    const qreal behind = std::max(-m_figure.left(), 24.0) + 20;
    const qreal ahead = std::max(m_figure.right(), 24.0) + 20;
    if (m_turned < 1) {
        const qreal half = std::max(behind, ahead);
        return {-half, m_figure.top() - 16, 2 * half, 30 - m_figure.top()};
    }
    return {m_facing == Facing::Right ? -behind : -ahead, m_figure.top() - 16, behind + ahead,
            30 - m_figure.top()};
}

} // namespace ratking::ui
