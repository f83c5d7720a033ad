#include "ui/world/plunge.h"

#include "ui/world/easel.h"
#include "ui/world/room_layout.h"

#include <QEasingCurve>

namespace ratking::ui {
namespace {

// Seconds from the start.
constexpr qreal givesWay = 0.22;
constexpr qreal goneUnder = 0.6;
constexpr qreal whollyDark = 0.85;
constexpr qreal lightAgain = 1.1;
constexpr qreal allLanded = 1.7;

constexpr qreal droppingSeconds = 0.55;

} // namespace

Plunge::Plunge(std::shared_ptr<RoomScene> below, std::optional<QRectF> hole)
    : m_below(std::move(below)),
      m_hole(hole)
{
}

std::shared_ptr<RoomScene> Plunge::takeLanding()
{
    return m_seconds < whollyDark ? nullptr : std::move(m_below);
}

bool Plunge::isOver() const
{
    return !isSinking() && m_seconds >= allLanded;
}

qreal Plunge::heightOf(std::size_t place) const
{
    if (isSinking()) {
        const qreal fallen = std::clamp((m_seconds - givesWay) / (goneUnder - givesWay), 0.0, 1.0);
        return place == 0 ? -170 * fallen * fallen : 0;
    }
    const qreal falling = m_seconds - whollyDark - 0.06 * static_cast<qreal>(place);
    return 220
           * (1
              - QEasingCurve(QEasingCurve::OutBounce).valueForProgress(falling / droppingSeconds));
}

qreal Plunge::darkness() const
{
    return layout::ramp(m_seconds, goneUnder - 0.1, whollyDark)
           - layout::ramp(m_seconds, whollyDark, lightAgain);
}

void Plunge::paintHole(const Easel& easel, Colouring colouring) const
{
    if (m_hole && isSinking())
        easel.stampPicture(QStringLiteral("props/trapdoor_open"), *m_hole, colouring);
}

} // namespace ratking::ui
