// The part of the exploring screen that turns keys and clicks into commands.

#include "ui/input/controls.h"
#include "ui/world/room_layout.h"
#include "ui/world/room_view.h"

#include <QKeyEvent>

namespace ratking::ui {
namespace {

std::optional<world::Direction> directionOf(std::optional<Action> action)
{
    if (action == Action::Up)
        return world::Direction::North;
    if (action == Action::Right)
        return world::Direction::East;
    if (action == Action::Down)
        return world::Direction::South;
    return action == Action::Left ? std::optional(world::Direction::West) : std::nullopt;
}

} // namespace

void RoomView::act(Action action)
{
    if (action == Action::Confirm && m_exploring)
        order(world::Use{});
    else if (action == Action::Confirm)
        hurryOn();
    else if (action == Action::Skip && !m_exploring)
        emit skipRequested();
    else if (action == Action::Party && m_exploring)
        emit partyRequested();
    else if (action == Action::Journal && m_exploring)
        emit journalRequested();
    else if (action == Action::Log && m_exploring)
        emit historyRequested();
    else
        Screen::act(action);
}

void RoomView::keyPressEvent(QKeyEvent* event)
{
    if (event->isAutoRepeat())
        return;
    wake();
    m_pointer.reset();
    const std::optional<Action> action = actionOf(*event, scope());
    m_running = m_running || action == Action::Run || controls().isRunning(event->modifiers());
    if (const std::optional<world::Direction> direction = directionOf(action)) {
        m_keys.press(Control::of(*event).code(), *direction);
        order(world::Steer{direction, m_running});
    } else if (action == Action::Run) {
        order(world::Steer{m_keys.direction(), true, true});
    } else {
        Screen::keyPressEvent(event);
    }
}

void RoomView::keyReleaseEvent(QKeyEvent* event)
{
    if (event->isAutoRepeat() || !m_timer.isActive())
        return;
    const std::optional<world::Direction> before = m_keys.direction();
    const bool slowed = actionOf(*event, scope()) == Action::Run && std::exchange(m_running, false);
    m_keys.release(Control::of(*event).code());
    if (slowed || m_keys.direction() != before)
        order(world::Steer{m_keys.direction(), m_running, true});
}

void RoomView::mousePressEvent(QMouseEvent* event)
{
    if (m_diorama.isEmpty())
        return;
    wake();
    m_keys.releaseAll();
    m_pointer = toStage(event->position());
    if (event->button() == Qt::RightButton) {
        order(world::Stop{});
    } else if (event->button() == Qt::LeftButton && !m_exploring) {
        hurryOn();
    } else if (event->button() == Qt::LeftButton) {
        order(world::WalkTo{cellPointedAt(), event->type() == QEvent::MouseButtonDblClick
                                                 || m_running
                                                 || controls().isRunning(event->modifiers())});
    }
}

void RoomView::mouseMoveEvent(QMouseEvent* event)
{
    const world::Piece* before = pointedAt();
    m_pointer = toStage(event->position());
    if (pointedAt() != before)
        update();
    setCursor(pointedAt() ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void RoomView::hurryOn()
{
    settle();
    emit caughtUp();
}

void RoomView::order(const world::Command& command)
{
    if (m_exploring && !m_diorama.isPlunging())
        emit commanded(command);
}

/// A walk forgets its orders at a door or a trigger. A key that is still down carries on, though
/// not straight back into the door or the enemy that stopped it.
void RoomView::keepSteering()
{
    const std::optional<world::Direction> held = m_keys.direction();
    if (held == m_diorama.walk().steering())
        return;
    const bool barred = m_usable && m_usable->is<world::Enemy, world::Door>();
    if (!held
        || (m_diorama.walk().room().isFloor(m_diorama.walk().cell().toward(*held)) && !barred))
        order(world::Steer{held, m_running, true});
}

QPointF RoomView::toRoom(QPointF onStage) const
{
    return m_diorama.lens().inverted().map(onStage);
}

world::Cell RoomView::cellPointedAt() const
{
    const world::Walk& walk = m_diorama.walk();
    if (const world::Piece* piece = pointedAt())
        return world::cellsOf(*piece, walk.tableau().movers).back();
    world::Cell cell = layout::cellAt(toRoom(*m_pointer) - layout::lapOf(walk));
    // The party goes the shorter way round a loop, which should be the way that was pointed.
    if (const int furthest = std::max(walk.room().tiles.width() / 2 - 1, 1); walk.room().loops())
        cell.x = std::clamp(cell.x, walk.cell().x - furthest, walk.cell().x + furthest);
    return cell;
}

const world::Piece* RoomView::pointedAt() const
{
    if (!m_pointer || m_diorama.isEmpty() || !m_exploring || m_diorama.isPlunging())
        return nullptr;
    if (m_usable && promptFor(*m_usable, keyNameOf(Action::Confirm)).box().contains(*m_pointer))
        return m_usable;
    return m_diorama.scene().usableAt(toRoom(*m_pointer));
}

} // namespace ratking::ui
