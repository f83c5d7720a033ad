// What the keys and the mouse do on the duel screen.

#include "ui/battle/log_reader.h"
#include "ui/duel/ability_shelf.h"
#include "ui/duel/duel_view.h"

#include <QKeyEvent>

namespace ratking::ui {

using battle::Slot;
using Does = duel::Command::Kind;
using Phase = duel::Match::Phase;

void DuelView::act(Action action)
{
    if (action == Action::Pause || action == Action::Cancel)
        emit pauseRequested();
    else if (isIn(Phase::Assigning))
        m_shelf->act(action);
    else if (m_seat && action == Action::Log)
        openLog();
    else if (isIn(Phase::Running))
        actInDuel(action);
    else if (m_seat && action == Action::Confirm)
        emit finished();
}

void DuelView::actInDuel(Action action)
{
    constexpr int slowest = 4;
    switch (action) {
    case Action::Left: stepAim(-1); break;
    case Action::Right: stepAim(1); break;
    case Action::Up:
    case Action::Down: changeSides(); break;
    case Action::Skip:
        if (const std::optional<duel::Cast>& cast = m_seat->duel().castOf(battle::Side::Enemies))
            aimAt(cast->caster);
        break;
    case Action::Confirm: setPaused(!m_paused); break;
    case Action::Speed:
        m_slowness = m_slowness == slowest ? 1 : m_slowness * 2;
        labelButtons();
        break;
    case Action::Concede: concede(); break;
    default: break;
    }
}

void DuelView::pickRow(int row)
{
    const auto place = static_cast<std::size_t>(row);
    if (m_liftedKey == place)
        m_liftedKey.reset();
    else if (place < duel::teamSize)
        pressAbility(place);
}

/// On a busy X11 machine a held key's repeats can come unmarked, as a release and a press together.
/// So a release counts only if the key stays up for a moment: see advance().
void DuelView::keyReleaseEvent(QKeyEvent* event)
{
    const std::optional<Action> action = actionOf(*event, scope());
    const std::optional<int> row = action ? rowOf(*action) : std::nullopt;
    if (!row || event->isAutoRepeat())
        return;
    heedLiftedKey();
    m_liftedKey = static_cast<std::size_t>(*row);
    m_liftedFor = 0;
    if (m_paused || !isIn(Phase::Running))
        heedLiftedKey();
}

void DuelView::heedLiftedKey()
{
    if (const std::optional<std::size_t> place = std::exchange(m_liftedKey, std::nullopt))
        releaseAbility(*place);
}

void DuelView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::RightButton)
        act(Action::Cancel);
}

void DuelView::focusOutEvent(QFocusEvent* /*event*/)
{
    m_grip.open();
    setPaused(true);
}

void DuelView::pressAbility(std::size_t place)
{
    if (isIn(Phase::Assigning)) {
        chooseMember(place);
        emit cue("cursor");
    } else if (isIn(Phase::Running)) {
        m_grip.press(m_seat->duel(), place);
        setPaused(false);
        follow();
    }
}

void DuelView::releaseAbility(std::size_t place)
{
    if (!isIn(Phase::Running))
        return;
    m_grip.release(m_seat->duel(), place);
    if (!m_paused)
        m_grip.follow(m_seat->duel());
}

void DuelView::chooseMember(std::size_t place)
{
    m_member = place;
    m_shelf->pointAt(m_seat->match().party()[place].ability);
    follow();
}

void DuelView::assign(battle::MoveId ability)
{
    const auto place = static_cast<int>(std::exchange(m_member, (m_member + 1) % duel::teamSize));
    send({Does::Assign, place, m_seat->words().rules()[ability].id});
    m_shelf->pointAt(ability);
    emit cue("confirm");
}

void DuelView::beginDuel()
{
    send({Does::Begin});
    emit cue(isIn(Phase::Running) ? "bell" : "refuse");
}

void DuelView::aimAt(Slot who)
{
    if (isIn(Phase::Assigning) && duel::sideOf(who) == battle::Side::Party)
        pressAbility(duel::placeOf(who));
    if (!isIn(Phase::Running) || !m_seat->duel().board()[who].up())
        return;
    if (const Slot from = m_seat->match().target(); duel::sideOf(from) != duel::sideOf(who))
        m_otherAim = from;
    send({Does::Aim, static_cast<int>(who)});
    emit cue("cursor");
}

/// Round and round one side, so that a key held too long never turns a blow on a friend.
void DuelView::stepAim(int direction)
{
    const Slot from = m_seat->match().target();
    const battle::Slots standing = m_seat->duel().board().upOn(duel::sideOf(from));
    const auto count = std::ssize(standing);
    aimAt(standing[(std::ranges::find(standing, from) - standing.begin() + direction + count)
                   % count]);
}

/// To the friend who needs it most, or back to the rival that was left.
void DuelView::changeSides()
{
    const battle::Board& board = m_seat->duel().board();
    const battle::Side side = opposite(duel::sideOf(m_seat->match().target()));
    if (side == battle::Side::Enemies && duel::sideOf(m_otherAim) == side && board[m_otherAim].up())
        aimAt(m_otherAim);
    else
        aimAt(duel::weakestOf(board, board.upOn(side)));
}

void DuelView::concede()
{
    if (m_conceding) {
        send({Does::Concede});
        return;
    }
    setPaused(true);
    m_conceding = true;
    labelButtons();
}

/// The log is written up only when it is opened, as nothing shows it while time passes.
void DuelView::openLog()
{
    setPaused(true);
    const battle::Ledger& ledger = m_seat->duel().ledger();
    for (; m_entriesLogged < ledger.size(); ++m_entriesLogged)
        m_log->append(ledger[m_entriesLogged]);
    m_reader->open();
    keepTime();
}

} // namespace ratking::ui
