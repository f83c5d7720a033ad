#include "ui/world/actor.h"

#include "ui/stage/art.h"
#include "ui/stage/theme.h"
#include "ui/world/easel.h"
#include "ui/world/room_layout.h"

#include <QEasingCurve>
#include <QLineF>
#include <QtMath>

namespace ratking::ui {
namespace {

constexpr qreal figureScale = 0.5;
constexpr qreal walkLoopSpeed = 200; // Units a second at which a walk plays as it was written.
constexpr qreal rimWidth = 1.4;
constexpr qreal easingSeconds = 0.55; // By then even a scarf has reached its pose.
constexpr qreal settingOffSeconds = 0.2;
constexpr qreal flipSeconds = 0.14;
constexpr qreal popSeconds = 0.25;
constexpr int walkFrames = 20;

void paintGlow(const Easel& easel, const QRectF& glow)
{
    const qreal radius = glow.width() / 2;
    const QRectF box = glow.translated(-glow.center());
    easel.stamp(QStringLiteral("glow %1").arg(radius), box, glow.center(), [&](QPainter& painter) {
        QRadialGradient fire({}, radius);
        fire.setStops({{0, theme::faded(theme::enemy, 0.85)},
                       {0.5, theme::faded(theme::enemy, 0.36)},
                       {1, theme::faded(theme::enemy, 0)}});
        painter.fillRect(box, fire);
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
    image.m_facing = m_facing == Facing::Left ? Facing::Right : Facing::Left;
    return image;
}

void Actor::paintShadow(const Easel& easel) const
{
    if (m_height < 0)
        return;
    const int half = qRound(std::min(box().width(), box().height()) * 0.38);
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
        paintGlow(easel, glow());
    if (!easel.view().intersects(reach()))
        return;
    easel.painter().save();
    easel.painter().setRenderHint(QPainter::SmoothPixmapTransform); // The eye is on the figures.
    if (m_height < 0)
        easel.painter().setClipRect(sheet().translated(m_feet));
    paintFigure(easel);
    easel.painter().restore();
}

void Actor::paintOverhead(const Easel& easel) const
{
    if (hasThreads())
        paintThreads(easel);
    if (!m_feeling)
        return;
    QPainter& painter = easel.painter();
    const qreal size = QEasingCurve(QEasingCurve::OutBack).valueForProgress(m_felt / popSeconds);
    const QRectF whole = bubble();
    const QPointF tip(whole.center().x(), whole.bottom());
    const QRectF popped(tip + (whole.topLeft() - tip) * size, whole.size() * size);
    const QPixmap pixels = easel.cut(whole, [&](QPainter& offstage) {
        art::paint(offstage, QStringLiteral("emotes/bubble"), whole);
        art::paint(offstage, "emotes/" + QString::fromUtf8(nameOf(*m_feeling)), whole);
    });
    if (m_felt < popSeconds)
        painter.drawPixmap(popped, pixels, pixels.rect());
    else
        easel.lay(pixels, whole, {});
}

QRectF Actor::bubble() const
{
    return {m_feet + QPointF(-20, m_figure.top() - m_height - 56), QSizeF(48, 54)};
}

void Actor::paintThreads(const Easel& easel) const
{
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
    if (m_turned < 1) {
        const qreal half = std::max(behind, ahead);
        return {-half, m_figure.top() - 16, 2 * half, 30 - m_figure.top()};
    }
    return {m_facing == Facing::Right ? -behind : -ahead, m_figure.top() - 16, behind + ahead,
            30 - m_figure.top()};
}

/// The rim is the figure's own silhouette, in colour, laid a little way out on each side.
void Actor::paintRimmed(QPainter& painter, Puppet posed) const
{
    const int out = std::max(1, qRound(rimWidth * layout::pixelsPerUnit(painter)));
    QImage figure(painter.viewport().size(), QImage::Format_ARGB32_Premultiplied);
    figure.fill(Qt::transparent);
    QPainter offstage(&figure);
    offstage.setTransform(painter.transform());
    // It turns as paper does, edge on half way.
    const qreal width = -std::cos(M_PI * m_turned);
    offstage.scale(std::copysign(std::max(std::abs(width), 0.55), width), 1);
    posed.leaveOut(m_leftOut);
    posed.paint(offstage, {}, figureScale, m_facing);
    offstage.end();

    if (m_side == Side::Reflection)
        figure = tinted(figure, QColor(0x8f, 0xc8, 0xd8, 44), QPainter::CompositionMode_SourceAtop);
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
    const QPointF at = m_feet - QPointF(0, m_height);
    const Pose pose = m_puppet.pose();
    if (m_inPose < (pose == Pose::Walk ? settingOffSeconds : easingSeconds) || m_turned < 1) {
        const QRectF paper = sheet();
        easel.lay(easel.cut(paper, [&](QPainter& painter) { paintRimmed(painter, m_puppet); }),
                  paper, at);
        return;
    }
    const qreal loop = m_puppet.loopSeconds();
    const int frames = pose == Pose::Walk ? walkFrames : qCeil(loop * idleFramesPerSecond);
    const int frame = qFloor(std::fmod(m_inPose, loop) / loop * frames);
    const QString name = QStringLiteral("actor %1 %2 %3 %4 %5 %6")
                             .arg(static_cast<int>(m_side))
                             .arg(static_cast<int>(m_facing))
                             .arg(static_cast<int>(pose))
                             .arg(frame)
                             .arg(m_id, m_leftOut);
    easel.stamp(name, sheet(), at, [&](QPainter& painter) {
        Puppet posed(m_id);
        posed.play(pose);
        posed.advance(loop * (std::ceil(easingSeconds / loop) + qreal(frame) / frames));
        paintRimmed(painter, posed);
    });
}

} // namespace ratking::ui
