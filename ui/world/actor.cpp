#include "ui/world/actor.h"

#include "ui/stage/theme.h"
#include "ui/world/easel.h"
#include "ui/world/room_layout.h"

#include <QLineF>
#include <QtMath>

namespace ratking::ui {
namespace {

constexpr qreal figureScale = 0.5;
constexpr qreal walkLoopSpeed = 200; // Units a second at which a walk plays as it was written.
constexpr qreal rimWidth = 1.4;
constexpr qreal easingSeconds = 0.55; // By then even a scarf has reached its pose.
constexpr qreal flipSeconds = 0.14;
constexpr int walkFrames = 20;

void paintGlow(const Easel& easel, const QRectF& figure)
{
    const int radius = qRound(figure.height() / 2) + 56;
    const QRectF box(-radius, -radius, 2.0 * radius, 2.0 * radius);
    easel.stamp(QStringLiteral("glow %1").arg(radius), box, figure.center(),
                [&](QPainter& painter) {
                    QRadialGradient glow({}, radius);
                    glow.setStops({{0, theme::faded(theme::enemy, 0.85)},
                                   {0.5, theme::faded(theme::enemy, 0.36)},
                                   {1, theme::faded(theme::enemy, 0)}});
                    painter.fillRect(box, glow);
                });
}

QImage tinted(QImage image, const QColor& colour, QPainter::CompositionMode mode)
{
    QPainter painter(&image);
    painter.setCompositionMode(mode);
    painter.fillRect(image.rect(), colour);
    return image;
}

} // namespace

Actor::Actor(const QString& puppet, Side side, QPointF feet)
    : m_id(puppet),
      m_puppet(puppet),
      m_figure(QTransform::fromScale(figureScale, figureScale).mapRect(m_puppet.bounds())),
      m_side(side),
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
    const qreal half = std::max(-sheet().left(), sheet().right());
    const QRectF eitherWay(-half, sheet().top(), 2 * half, sheet().height());
    return (m_turned < 1 ? eitherWay : sheet()).translated(m_feet);
}

bool Actor::isAtRest() const
{
    return m_puppet.pose() == Pose::Idle && m_inPose >= easingSeconds && m_turned == 1;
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
    m_feet = feet;
}

void Actor::standAt(QPointF feet, QPointF toward)
{
    takeDetour({}, 0);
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

void Actor::paintShadow(const Easel& easel) const
{
    const int half = qRound(box().width() * 0.38);
    const QRectF oval(-half, -7, 2.0 * half, 14);
    easel.stamp(QStringLiteral("shadow %1").arg(half), oval, m_feet, [&](QPainter& painter) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::faded(theme::ink, 0.4));
        painter.drawEllipse(oval);
    });
}

void Actor::paint(const Easel& easel) const
{
    if (m_side == Side::Enemy)
        paintGlow(easel, box());
    if (easel.view().intersects(reach()))
        paintFigure(easel);
}

void Actor::paintThreads(const Easel& easel) const
{
    if (!hasThreads())
        return;
    const qreal top = easel.view().top();
    easel.painter().setPen(QPen(theme::thread, 1.4));
    for (const QPointF& pin : m_puppet.threadPins(m_feet, figureScale, m_facing)) {
        // They draw together toward a hand far overhead.
        const qreal gathered = std::min((pin.y() - top) / 1600, 1.0);
        if (gathered > 0)
            easel.painter().drawLine(pin, QPointF(std::lerp(pin.x(), m_feet.x(), gathered), top));
    }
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
    return {m_facing == Facing::Right ? -behind : -ahead, m_figure.top() - 16, behind + ahead,
            30 - m_figure.top()};
}

/// The rim is the figure's own silhouette, in colour, laid a little way out on each side.
void Actor::paintRimmed(QPainter& painter, const Puppet& posed) const
{
    const int out = std::max(1, qRound(rimWidth * layout::pixelsPerUnit(painter)));
    QImage figure(painter.viewport().size(), QImage::Format_ARGB32_Premultiplied);
    figure.fill(Qt::transparent);
    QPainter offstage(&figure);
    offstage.setTransform(painter.transform());
    // It turns as paper does, edge on half way.
    const qreal width = -std::cos(M_PI * m_turned);
    offstage.scale(std::copysign(std::max(std::abs(width), 0.55), width), 1);
    posed.paint(offstage, {}, figureScale, m_facing);
    offstage.end();

    if (m_side == Side::Reflection)
        figure = tinted(figure, QColor(0x8f, 0xc8, 0xd8, 70), QPainter::CompositionMode_SourceAtop);
    const QImage rim =
        tinted(figure, m_side == Side::Enemy ? theme::enemy : theme::faded(theme::paper, 0.32),
               QPainter::CompositionMode_SourceIn);
    layout::enterPixels(painter, {});
    for (const QPoint shift : {QPoint(out, 0), QPoint(-out, 0), QPoint(0, -out)})
        painter.drawImage(shift, rim);
    painter.drawImage(0, 0, figure);
}

/// Between poses the figure is cut afresh. Within one it loops, so its frames are kept.
void Actor::paintFigure(const Easel& easel) const
{
    if (m_inPose < easingSeconds || m_turned < 1) {
        const QRectF paper = reach().translated(-m_feet);
        easel.lay(easel.cut(paper, [&](QPainter& painter) { paintRimmed(painter, m_puppet); }),
                  paper, m_feet);
        return;
    }
    const Pose pose = m_puppet.pose();
    const qreal loop = m_puppet.loopSeconds();
    const int frames = pose == Pose::Walk ? walkFrames : qCeil(loop * idleFramesPerSecond);
    const int frame = qFloor(std::fmod(m_inPose, loop) / loop * frames);
    const QString name = QStringLiteral("actor %1 %2 %3 %4 %5")
                             .arg(static_cast<int>(m_side))
                             .arg(static_cast<int>(m_facing))
                             .arg(static_cast<int>(pose))
                             .arg(frame)
                             .arg(m_id);
    easel.stamp(name, sheet(), m_feet, [&](QPainter& painter) {
        Puppet posed(m_id);
        posed.play(pose);
        posed.advance(loop * (std::ceil(easingSeconds / loop) + qreal(frame) / frames));
        paintRimmed(painter, posed);
    });
}

} // namespace ratking::ui
