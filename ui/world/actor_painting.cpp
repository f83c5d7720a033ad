// The part of an actor that paints it.

#include "ui/stage/art.h"
#include "ui/stage/blit.h"
#include "ui/stage/theme.h"
#include "ui/world/actor.h"
#include "ui/world/easel.h"
#include "ui/world/room_layout.h"

#include <QEasingCurve>
#include <QtMath>

namespace ratking::ui {
namespace {

constexpr qreal rimWidth = 1.4;
constexpr qreal settingOffSeconds = 0.2;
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

} // namespace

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
    if (!m_feeling || m_height < m_figure.top() / 2)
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

void Actor::paintThreads(const Easel& easel) const
{
    const qreal top = easel.view().top();
    for (const QPointF& pin : m_puppet.threadPins(m_feet, figureScale, m_facing)) {
        // They draw together toward a hand far overhead.
        const qreal gathered = std::min((pin.y() - top) / 1600, 1.0);
        if (gathered > 0)
            paintThread(easel.painter(),
                        {pin, QPointF(std::lerp(pin.x(), m_feet.x(), gathered), top)},
                        theme::thread, 1.4);
    }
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
        figure = tinted(figure, QColor(0x8f, 0xc8, 0xd8, 44));
    const QImage rim =
        tinted(figure, m_side == Side::Enemy ? theme::enemy : theme::faded(theme::paper, 0.32),
               QPainter::CompositionMode_SourceIn);
    layout::enterPixels(painter, {});
    for (const QPoint shift : {QPoint(out, 0), QPoint(-out, 0), QPoint(0, -out)})
        painter.drawImage(shift, rim);
    painter.drawImage(0, 0, figure);
}

/// Between poses the figure is cut afresh, in every other frame. Within one it loops, so its frames
/// are kept.
void Actor::paintFigure(const Easel& easel) const
{
    const QPointF at = m_feet - QPointF(0, m_height);
    const Pose pose = m_puppet.pose();
    if (m_inPose < (pose == Pose::Walk ? settingOffSeconds : easingSeconds) || m_turned < 1) {
        // Half of the party is half a beat behind, so that they share out the frames.
        const qreal beat = std::floor(m_age * 30 + (qHash(m_id, 0) % 2 == 0 ? 0 : 0.5));
        if (const std::tuple due(beat, easel.density(), m_facing);
            std::exchange(m_interim->made, due) != due) {
            m_interim->paper = sheet();
            m_interim->pixels =
                easel.cut(sheet(), [&](QPainter& painter) { paintRimmed(painter, m_puppet); });
        }
        easel.lay(m_interim->pixels, m_interim->paper, at);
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
