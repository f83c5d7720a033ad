#include "ui/world/camera.h"

#include "ui/stage/look.h"
#include "ui/stage/screen.h"
#include "ui/world/room_layout.h"

namespace ratking::ui {
namespace {

/// Room round the grid, and over its first floor for the north wall's face and the heading.
constexpr QMarginsF roomMargins(24, 214, 24, 24);
/// Where on the stage somebody's feet may be in a conversation.
constexpr QRectF clearOfTalk{350, 280, 580, 130};
constexpr qreal lagSeconds = 0.16;

qreal keptWithin(qreal centre, qreal span, qreal low, qreal high)
{
    return high - low <= span ? (low + high) / 2
                              : std::clamp(centre, low + span / 2, high - span / 2);
}

} // namespace

void Camera::cutTo(const world::Room& room, QPointF subject)
{
    const std::vector<world::Cell> cells = room.tiles.cells();
    const auto floor =
        std::ranges::find_if(cells, [&](world::Cell one) { return room.isFloor(one); });
    m_bounds = layout::extentOf(room).adjusted(0, layout::boxOf(*floor).top(), 0, 0) + roomMargins;
    m_loops = room.loops();
    m_hidesSwap = std::ranges::any_of(room.pieces, &world::Piece::is<world::Swap>);
    m_glassX = room.mirror ? std::optional(layout::extentOf(room).center().x()) : std::nullopt;
    m_centre = m_aim = aimFor(subject);
}

void Camera::follow(QPointF subject, qreal seconds)
{
    m_aim = aimFor(subject);
    const QPointF behind = (m_centre - m_aim) * std::exp(-seconds / lagSeconds);
    m_centre =
        behind.manhattanLength() < 0.3 || currentLook().reducedMotion ? m_aim : m_aim + behind;
}

QRectF Camera::view() const
{
    return stageRect.translated(m_centre - stageRect.center());
}

QPointF Camera::aimFor(QPointF subject) const
{
    QPointF aim(subject.x(), keptWithin(subject.y() - layout::cellSize, stageRect.height(),
                                        m_bounds.top(), m_bounds.bottom()));
    if (m_glassX)
        aim.setX(std::clamp(*m_glassX, subject.x() - 500, subject.x() + 500));
    else if (!m_loops && !m_hidesSwap)
        aim.setX(keptWithin(subject.x(), stageRect.width(), m_bounds.left(), m_bounds.right()));
    // The two rooms of a swap are alike only so far from it, and no more of them may be seen.
    if (m_hidesSwap)
        aim.setY(std::clamp(aim.y(), subject.y() - 90, subject.y() + 40));
    if (!m_talking)
        return aim;
    const QPointF onStage = subject - aim + stageRect.center();
    return aim + onStage
           - QPointF(std::clamp(onStage.x(), clearOfTalk.left(), clearOfTalk.right()),
                     std::clamp(onStage.y(), clearOfTalk.top(), clearOfTalk.bottom()));
}

} // namespace ratking::ui
