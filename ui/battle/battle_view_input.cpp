// The part of the battle screen that turns keys and clicks into presses of the menu.

#include "ui/battle/battle_view.h"

#include "ui/battle/log_reader.h"
#include "ui/battle/log_view.h"

#include <QMouseEvent>

namespace ratking::ui {

using Press = battle::MenuInput::Kind;

void BattleView::act(Action action)
{
    const PageModel& pages = m_presenter->pages();
    if ((action == Action::Left || action == Action::Right) && pages.rowCount() > 1 && !isAiming()
        && !isDrafting())
        return openPage(pages.beyondOpen(action == Action::Left ? -1 : 1).firstRow);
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
    case Action::Skip: settle(); return m_presenter->skip();
    case Action::PageUp: return m_log->scrollByPages(-1);
    case Action::PageDown: return m_log->scrollByPages(1);
    case Action::Log: return openLog(m_log->place());
    case Action::Glossary: return openGrimoire();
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
    if (!menu() || !menu()->actor())
        return;
    const PageCard& page = m_presenter->pages().beyondOpen(0);
    if (isDrafting())
        pickDie(row);
    else if (!isAiming() && row < page.rows)
        pickMove(page.firstRow + row);
    else if (isAiming() && row < std::ssize(menu()->targets()))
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

bool BattleView::isDrafting() const
{
    return menu() && menu()->stage() == battle::Menu::Stage::Draft;
}

bool BattleView::canGoBack() const
{
    return isAiming() || isDrafting() || (menu() && menu()->picks() != battle::Picks{});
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
        const bool refused = !battle::Menu(*menu()).apply({Press::Confirm});
        emit cue(refused ? "refuse" : isDrafting() ? "sigil" : "confirm");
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
    while (isAiming() || isDrafting()) {
        if (!send(Press::Cancel))
            return;
    }
    if (pointAt(row))
        confirm();
}

void BattleView::pickDie(int row)
{
    if (isDrafting() && row < menu()->rows() && pointAt(row))
        confirm();
}

void BattleView::openPage(int firstRow)
{
    if (!isAiming() || send(Press::Cancel))
        pointAt(firstRow);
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
    } else if (menu() && !isAiming() && !isDrafting() && menu()->picks()[who]) {
        emit cue("cancel");
        send(Press::Revisit, static_cast<int>(indexOf(who)));
    }
}

} // namespace ratking::ui
