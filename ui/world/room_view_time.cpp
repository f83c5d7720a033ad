// The part of the exploring screen that turns time into ticks and frames.

#include "ui/world/query_meter.h"
#include "ui/world/room_view.h"

#include <QDeadlineTimer>
#include <QEvent>

namespace ratking::ui {
namespace {

using namespace std::chrono_literals;

constexpr std::chrono::nanoseconds tickLength =
    std::chrono::nanoseconds(1s) / world::ticksPerSecond;
constexpr auto slackInFrame = 2ms;

} // namespace

void RoomView::advance(std::chrono::nanoseconds elapsed)
{
    if (m_diorama.isEmpty() || !m_timer.isActive())
        return;
    // Any command may lead to a conversation, which hides this view and stops its timer.
    for (std::chrono::nanoseconds left = elapsed; left > 0ns && m_timer.isActive();) {
        const std::chrono::nanoseconds slice = std::min(left, tickLength);
        left -= slice;
        pass(slice);
    }
    playSounds();
    const std::optional<Prompt> slip = prompt();
    m_repainter.follow(m_diorama, elapsed,
                       {slip ? slip->box() : QRectF(),
                        m_diorama.walk().tableau().watched > 0 ? QueryMeter::box() : QRectF()});
}

bool RoomView::prepare()
{
    return m_diorama.prepare(stageScale(this) * devicePixelRatio());
}

bool RoomView::event(QEvent* event)
{
    switch (event->type()) {
    case QEvent::Show:
    case QEvent::FocusIn: wake(); break;
    case QEvent::Hide:
    case QEvent::FocusOut: sleep(); break;
    case QEvent::Leave:
        m_pointer.reset();
        update();
        break;
    default: break;
    }
    return Screen::event(event);
}

void RoomView::wake()
{
    if (isVisible())
        m_timer.start();
}

/// Emits nothing, since whoever hid the view may be in the middle of a command. The walk hears that
/// the keys are up before its next tick.
void RoomView::sleep()
{
    m_timer.stop();
    m_keys.releaseAll();
    m_running = false;
    m_pointer.reset();
    update();
}

void RoomView::runFrame(std::chrono::nanoseconds elapsed)
{
    advance(elapsed);
    // A room change needs all of its frames.
    if (isPlayingOut() || !m_timer.isActive())
        return;
    const QDeadlineTimer slack(slackInFrame, Qt::PreciseTimer);
    while (prepare()) {
        if (slack.hasExpired())
            return;
    }
    if (m_diorama.stir() == Diorama::Stir::Sway)
        m_timer.slowDown();
}

/// At most a tick's worth.
void RoomView::pass(std::chrono::nanoseconds time)
{
    m_unticked += time;
    if (m_unticked >= tickLength) {
        m_unticked -= tickLength;
        tick();
    }
    const qreal blend = std::chrono::duration<qreal>(m_unticked) / tickLength;
    m_diorama.advance(std::chrono::duration<qreal>(time).count(), m_timer.isActive() ? blend : 1);
    if (!m_exploring && m_timer.isActive() && !isPlayingOut())
        emit caughtUp();
}

void RoomView::tick()
{
    keepSteering();
    m_diorama.markTick();
    if (!m_idle && m_timer.isActive())
        order(world::Tick{});
}

} // namespace ratking::ui
