// The part of the exploring screen that turns keys and clicks into commands.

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
    if (action == Action::Confirm)
        order(world::Use{});
    else if (action == Action::Party)
        emit partyRequested();
    else if (action == Action::Journal)
        emit journalRequested();
    else
        Screen::act(action);
}

void RoomView::keyPressEvent(QKeyEvent* event)
{
    if (event->isAutoRepeat())
        return;
    wake();
    m_pointer.reset();
    const std::optional<Action> action = actionOf(*event);
    m_running = action == Action::Run || event->modifiers().testFlag(Qt::ShiftModifier);
    if (const std::optional<world::Direction> direction = directionOf(action)) {
        m_keys.press(event->key(), *direction);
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
    const bool slowed = actionOf(*event) == Action::Run && std::exchange(m_running, false);
    m_keys.release(event->key());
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
    } else if (event->button() == Qt::LeftButton) {
        const world::Piece* piece = pointedAt();
        const world::Cell cell = piece ? piece->cells.front() : layout::cellAt(toRoom(*m_pointer));
        order(world::WalkTo{cell, event->type() == QEvent::MouseButtonDblClick
                                      || event->modifiers().testFlag(Qt::ShiftModifier)});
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

void RoomView::order(const world::Command& command)
{
    if (m_exploring)
        emit commanded(command);
}

/// A walk forgets its orders at a door or a trigger. A key that is still down carries on, though
/// not straight back into the door or the enemy that stopped it.
void RoomView::keepSteering()
{
    const std::optional<world::Direction> held = m_keys.direction();
    if (held == m_diorama.walk().steering())
        return;
    const bool facesEnemy = m_usable && m_usable->is<world::Enemy>();
    if (!held
        || (m_diorama.walk().room().isFloor(m_diorama.walk().cell().toward(*held)) && !facesEnemy))
        order(world::Steer{held, m_running, true});
}

QPointF RoomView::toRoom(QPointF onStage) const
{
    return m_diorama.lens().inverted().map(onStage);
}

const world::Piece* RoomView::pointedAt() const
{
    if (!m_pointer || m_diorama.isEmpty())
        return nullptr;
    if (m_usable && promptFor(*m_usable, keyNameOf(Action::Confirm)).box().contains(*m_pointer))
        return m_usable;
    return m_diorama.scene().usableAt(toRoom(*m_pointer));
}

} // namespace ratking::ui
