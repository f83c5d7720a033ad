#include "ui/world/room_change.h"

#include "ui/stage/blit.h"
#include "ui/stage/screen.h"
#include "ui/stage/theme.h"
#include "ui/world/easel.h"
#include "ui/world/room_layout.h"

#include <QtMath>

#include <numeric>

namespace ratking::ui {
namespace {

constexpr qreal changeSeconds = 1.15;

/// The way back leans the other way, so two rooms always lie as they did before.
qreal tiltBetween(const std::string& from, const std::string& to)
{
    const std::string both = from + to;
    const unsigned mix = std::accumulate(both.begin(), both.end(), 0U);
    const qreal degrees = 6 + mix / 2 % 5;
    return (mix % 2 == 0) == (from < to) ? degrees : -degrees;
}

} // namespace

RoomChange::RoomChange(std::shared_ptr<RoomScene> left, QPointF centre, QPointF out,
                       const world::Room& next, const world::Piece& wayIn)
    : m_left(std::move(left)),
      m_tilt(tiltBetween(m_left->room().id, next.id))
{
    const QPointF in = layout::thresholdOf(next, wayIn);
    m_placement.translate(in.x(), in.y()).rotate(-m_tilt).translate(-out.x(), -out.y());
    m_startingCentre = m_placement.map(centre);
}

void RoomChange::advance(qreal seconds)
{
    m_progress = std::min(m_progress + seconds / changeSeconds, 1.0);
}

QTransform RoomChange::lens(QPointF centre) const
{
    const qreal back = layout::ramp(m_progress, 0, 0.4) - layout::ramp(m_progress, 0.5, 1);
    const qreal zoom = std::lerp(1.0, furthestZoom, back);
    const QPointF on =
        m_startingCentre + (centre - m_startingCentre) * layout::ramp(m_progress, 0, 0.9);
    return QTransform::fromTranslate(stageRect.center().x(), stageRect.center().y())
        .scale(zoom, zoom)
        .rotate(m_tilt * (1 - layout::ramp(m_progress, 0.45, 1)))
        .translate(-on.x(), -on.y());
}

qreal RoomChange::presence() const
{
    return layout::ramp(m_progress, 0, 0.22);
}

qreal RoomChange::presenceOfRoomLeft() const
{
    return 1 - layout::ramp(m_progress, 0.55, 0.85);
}

/// Two turned floors are more pixels than a frame has time for, so in a big window they are
/// painted small and stretched. What stands on them is not.
void RoomChange::paintFloors(QPainter& painter, QPointF centre, RoomScene& next) const
{
    const qreal density = layout::pixelsPerUnit(painter);
    const qreal shrink = density > 1.2 ? std::min(0.5, 1 / density) : 1;
    if (const QSize pixels = (stageRect.size() * density * shrink).toSize();
        m_floors.size() != pixels)
        m_floors = QImage(pixels, QImage::Format_RGB32);
    m_floors.fill(theme::ink);
    QPainter small(&m_floors);
    small.setRenderHints(painter.renderHints());
    small.scale(density, density);
    const QTransform seen = lens(centre) * QTransform::fromScale(shrink, shrink);
    small.setOpacity(presenceOfRoomLeft());
    if (small.opacity() > 0)
        m_left->paintFloor(Easel(small, m_placement * seen));
    small.setOpacity(presence());
    next.paintFloor(Easel(small, seen));
    small.end();

    stretch(painter, stageRect, m_floors);
}

void RoomChange::paintRoomLeft(QPainter& painter, QPointF centre, const Crumbs& crumbs) const
{
    if (presenceOfRoomLeft() <= 0)
        return;
    const Easel easel(painter, m_placement * lens(centre));
    painter.setOpacity(presenceOfRoomLeft());
    crumbs.paint(easel, m_left->room(), m_left->dressing().colouring);
    m_left->paintUpright(easel, {});
}

} // namespace ratking::ui
