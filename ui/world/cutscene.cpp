#include "ui/world/cutscene.h"

#include "core/base/overloaded.h"
#include "core/world/commands.h"
#include "ui/stage/look.h"
#include "ui/stage/screen.h"
#include "ui/stage/theme.h"
#include "ui/world/room_layout.h"

namespace ratking::ui {
namespace {

constexpr qreal barHeight = 64;
constexpr qreal barSeconds = 0.35;
constexpr qreal darkSeconds = 0.5;
constexpr qreal panSeconds = 0.9;
constexpr qreal glanceSeconds = 0.3;
constexpr qreal feelingSeconds = 1;

qreal nudged(qreal value, bool up, qreal step)
{
    return std::clamp(value + (up ? step : -step), 0.0, 1.0);
}

} // namespace

void Cutscene::begin(const world::Staging& beat, QPointF subject, QPointF place)
{
    using namespace world::staging;
    m_on = true;
    m_secondsLeft = std::visit(
        Overloaded{[](const Move&) { return glanceSeconds; }, // And however long the walk takes.
                   [](const Face&) { return glanceSeconds; },
                   [](const Emote&) { return feelingSeconds; },
                   [&](const Pan&) {
                       m_pan = Sweep{subject, place};
                       return panSeconds + glanceSeconds;
                   },
                   [&](const Fade& fade) {
                       m_fadedOut = fade.out;
                       return darkSeconds;
                   },
                   [](const Wait& wait) {
                       return qreal(std::max(wait.ticks, 1)) / world::ticksPerSecond;
                   }},
        beat);
}

void Cutscene::end()
{
    m_on = false;
    m_fadedOut = false;
    m_secondsLeft = 0;
    m_pan.reset();
}

void Cutscene::advance(qreal seconds)
{
    m_secondsLeft = std::max(m_secondsLeft - seconds, 0.0);
    const bool atOnce = currentLook().reducedMotion;
    m_bars = nudged(m_bars, m_on, atOnce ? 1 : seconds / barSeconds);
    m_dark = nudged(m_dark, m_fadedOut, seconds / darkSeconds);
    if (m_pan)
        m_pan->progress = nudged(m_pan->progress, true, atOnce ? 1 : seconds / panSeconds);
}

bool Cutscene::isStill() const
{
    return !isInBeat() && m_bars == (m_on ? 1 : 0) && m_dark == (m_fadedOut ? 1 : 0);
}

std::optional<QPointF> Cutscene::subject() const
{
    if (!m_pan)
        return std::nullopt;
    return m_pan->from + (m_pan->to - m_pan->from) * layout::ramp(m_pan->progress, 0, 1);
}

qreal Cutscene::letterboxing() const
{
    return layout::ramp(m_bars, 0, 1);
}

void Cutscene::paint(QPainter& painter) const
{
    paintDark(painter, m_dark);
    if (m_bars == 0)
        return;
    // Cut with scissors, so neither is quite level.
    const qreal in = letterboxing();
    const qreal top = (barHeight + 8) * in - 8;
    const qreal bottom = stageRect.bottom() - top;
    painter.setPen(QPen(theme::raised, 2));
    painter.setBrush(theme::ink);
    painter.drawPolygon(QPolygonF({{-4, -20}, {1284, -20}, {1284, top - 6}, {-4, top + 6}}));
    painter.drawPolygon(QPolygonF({{-4, 740}, {1284, 740}, {1284, bottom - 6}, {-4, bottom + 6}}));
}

void paintDark(QPainter& painter, qreal dark)
{
    if (dark <= 0)
        return;
    painter.save();
    painter.fillRect(layout::enterPixels(painter, stageRect), theme::faded(theme::ink, dark));
    painter.restore();
}

} // namespace ratking::ui
