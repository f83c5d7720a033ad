// The part of the first-person screen that turns keys and clicks into commands.

#include "ui/cave/cave_view.h"
#include "ui/input/controls.h"

#include <QKeyEvent>

namespace ratking::ui {
namespace {

std::optional<Step> stepOf(std::optional<Action> action, bool sideways)
{
    if (action == Action::Left)
        return sideways ? Step::Left : Step::TurnLeft;
    if (action == Action::Right)
        return sideways ? Step::Right : Step::TurnRight;
    if (action == Action::Up)
        return Step::Forward;
    return action == Action::Down ? std::optional(Step::Back) : std::nullopt;
}

bool isTurn(Step step)
{
    return step == Step::TurnLeft || step == Step::TurnRight;
}

} // namespace

void CaveView::act(Action action)
{
    if (action == Action::Confirm)
        emit commanded(world::Use{});
    else if (action == Action::Party)
        emit partyRequested();
    else if (action == Action::Journal)
        emit journalRequested();
    else if (action == Action::Log)
        emit historyRequested();
    else
        Screen::act(action);
}

bool CaveView::event(QEvent* event)
{
    if (event->type() == QEvent::Hide || event->type() == QEvent::FocusOut) {
        m_timer.stop();
        m_held.reset();
        m_sideways = false;
    } else if ((event->type() == QEvent::Show || event->type() == QEvent::FocusIn) && m_walk) {
        m_timer.start();
    }
    return Screen::event(event);
}

void CaveView::keyPressEvent(QKeyEvent* event)
{
    const std::optional<Action> action = actionOf(*event, scope());
    m_sideways = m_sideways || action == Action::Run || controls().isRunning(event->modifiers());
    const std::optional<Step> step = stepOf(action, m_sideways);
    if (!step) {
        Screen::keyPressEvent(event);
    } else if (!event->isAutoRepeat()) {
        if (!isTurn(*step))
            m_held = {Control::of(*event).code(), *step};
        take(*step);
    }
}

void CaveView::keyReleaseEvent(QKeyEvent* event)
{
    if (event->isAutoRepeat())
        return;
    if (actionOf(*event, scope()) == Action::Run)
        m_sideways = false;
    if (m_held && m_held->first == Control::of(*event).code())
        m_held.reset();
}

/// The map is walked by clicking on it, and the picture by clicking ahead or to either side.
void CaveView::mousePressEvent(QMouseEvent* event)
{
    const QPointF at = toStage(event->position());
    if (event->button() != Qt::LeftButton) {
        emit commanded(world::Stop{});
    } else if (CaveChart::box.contains(at)) {
        if (const std::optional<world::Cell> cell = m_chart.cellAt(at))
            emit commanded(world::WalkTo{*cell});
    } else if (std::abs(at.x() - stageRect.center().x()) > stageRect.width() / 4) {
        take(at.x() < stageRect.center().x() ? Step::TurnLeft : Step::TurnRight);
    } else if (m_prompt && m_prompt->box().contains(at)) {
        emit commanded(world::Use{});
    } else {
        emit commanded(world::WalkTo{m_walk->stride(0).to.toward(m_walk->facing())});
    }
}

void CaveView::take(Step step)
{
    if (isTurn(step))
        emit commanded(world::Turn{headingOf(step)});
    else
        emit commanded(world::Steer{headingOf(step)});
}

world::Direction CaveView::headingOf(Step step) const
{
    const world::Direction facing = m_walk->facing();
    switch (step) {
    case Step::TurnLeft:
    case Step::Left: return world::turnedLeft(facing);
    case Step::TurnRight:
    case Step::Right: return world::turnedRight(facing);
    case Step::Back: return world::opposite(facing);
    case Step::Forward: break;
    }
    return facing;
}

/// A key that is held goes on the way that the party faces now, round corners too.
void CaveView::tick()
{
    world::Steer order{.alreadyHeld = true};
    if (m_held)
        order.direction = headingOf(m_held->second);
    if (order.direction != m_walk->steering())
        emit commanded(order);
    if (!m_idle && m_timer.isActive())
        emit commanded(world::Tick{});
}

} // namespace ratking::ui
