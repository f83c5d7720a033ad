// The part of the battle screen that turns keys and clicks into presses of the menu.

#include "ui/battle/battle_view.h"

#include "ui/battle/log_reader.h"
#include "ui/battle/log_view.h"

#include <QMouseEvent>

namespace ratking::ui {

using Press = battle::MenuInput::Kind;

void BattleView::act(Action action)
{
    switch (action) {
    case Action::Up:
    case Action::Left:
    case Action::Down:
    case Action::Right:
        if (menu() && menu()->actor()) {
            emit cue("cursor");
            send(action == Action::Up || action == Action::Left ? Press::Previous : Press::Next);
        }
        break;
    case Action::Confirm: return confirm();
    case Action::Cancel: return cancel();
    case Action::Skip: return m_presenter->skip();
    case Action::PageUp: return m_log->scrollByPages(-1);
    case Action::PageDown: return m_log->scrollByPages(1);
    case Action::Log: return openLog(m_log->place());
    case Action::Repeat: return repeat();
    case Action::Speed:
        setSpeed(static_cast<BattleSpeed>((static_cast<std::size_t>(m_speed) + 1)
                                          % enumCount<BattleSpeed>));
        emit speedChanged(m_speed);
        break;
    default: Screen::act(action);
    }
}

void BattleView::pickRow(int row)
{
    if (!isAiming())
        pickMove(row);
    else if (row < std::ssize(menu()->targets()))
        pickEntity(menu()->targets()[row].target);
}

void BattleView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::RightButton)
        cancel();
    else if (m_presenter->state() == Presenter::State::Over)
        confirm();
}

const battle::Menu* BattleView::menu() const
{
    return m_presenter->moment() ? m_presenter->moment()->menu : nullptr;
}

bool BattleView::isAiming() const
{
    return menu() && menu()->stage() == battle::Menu::Stage::Target;
}

bool BattleView::canGoBack() const
{
    return isAiming() || (menu() && menu()->picks() != battle::Picks{});
}

bool BattleView::send(Press kind, int index)
{
    emit commanded({kind, index});
    const bool stillChoosing = menu() != nullptr;
    if (m_speed == BattleSpeed::Instant)
        m_presenter->skip();
    return stillChoosing;
}

bool BattleView::pointAt(int row)
{
    if (!menu() || row == menu()->cursor())
        return true;
    emit cue("cursor");
    return send(Press::Point, row);
}

/// Where presses are counted, hovering must be free: it previews, and leaves the cursor alone.
void BattleView::hoverAt(int row)
{
    if (m_presenter->count())
        m_presenter->glanceAt(row);
    else
        pointAt(row);
}

void BattleView::confirm()
{
    if (m_presenter->state() == Presenter::State::Over) {
        emit caughtUp();
    } else if (menu()) {
        const bool refused = menu()->actor() && menu()->moves()[menu()->moveCursor()].refusal;
        emit cue(refused ? "refuse" : "confirm");
        send(Press::Confirm);
    }
}

void BattleView::cancel()
{
    if (canGoBack()) {
        emit cue("cancel");
        send(Press::Cancel);
    } else {
        emit pauseRequested();
    }
}

void BattleView::repeat()
{
    const std::vector<battle::MenuInput> presses = m_presenter->repetition();
    emit cue(presses.empty() ? "refuse" : "confirm");
    for (const battle::MenuInput& press : presses) {
        if (!send(press.kind, press.index))
            break;
    }
}

void BattleView::pickMove(int row)
{
    if (!menu() || row >= std::ssize(menu()->moves()))
        return;
    if ((!isAiming() || send(Press::Cancel)) && pointAt(row))
        confirm();
}

std::optional<int> BattleView::targetRowOf(battle::Slot who) const
{
    if (!isAiming())
        return std::nullopt;
    const std::vector<battle::TargetOption>& targets = menu()->targets();
    const auto found = std::ranges::find(targets, who, &battle::TargetOption::target);
    return found == targets.end() ? std::nullopt : std::optional<int>(found - targets.begin());
}

void BattleView::hoverOver(battle::Slot who)
{
    if (const std::optional<int> row = targetRowOf(who))
        hoverAt(*row);
}

void BattleView::pickEntity(battle::Slot who)
{
    if (const std::optional<int> row = targetRowOf(who)) {
        if (pointAt(*row))
            confirm();
    } else if (menu() && !isAiming() && menu()->picks()[who]) {
        emit cue("cancel");
        send(Press::Revisit, static_cast<int>(indexOf(who)));
    }
}

} // namespace ratking::ui
