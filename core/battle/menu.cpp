#include "core/battle/menu.h"

#include "core/battle/legality.h"
#include "core/battle/stats.h"
#include "core/battle/stone.h"

#include <tuple>

namespace ratking::battle {
namespace {

/// Where the cursor should start: on a pick that works, that detonates, and that does not hit an
/// ally or the fallen by a slip of the finger.
auto promise(const Observation& seen, const Move& move, const TargetOption& option)
{
    const Entity& target = seen.estimate()[option.target];
    const bool ally = target.side == seen.viewer();
    return std::tuple(!option.prospect.failure, target.up() || move.revives(),
                      !option.prospect.detonates.empty(), !(ally && move.damages()));
}

} // namespace

Menu::Menu(const Observation& seen, const Picks& previous) : m_seen(seen), m_previous(previous)
{
    askNext();
}

bool Menu::apply(const MenuInput& input)
{
    if (m_stage == Stage::Confirmed)
        return false;
    switch (input.kind) {
    case MenuInput::Kind::Previous: return rows() > 0 && point((cursor() + rows() - 1) % rows());
    case MenuInput::Kind::Next: return rows() > 0 && point((cursor() + 1) % rows());
    case MenuInput::Kind::Point:
        return input.index >= 0 && input.index < rows() && point(input.index);
    case MenuInput::Kind::Confirm: return confirm();
    case MenuInput::Kind::Cancel: return cancel();
    case MenuInput::Kind::Revisit:
        return input.index >= 0 && input.index < std::ssize(m_seen.estimate().entities)
               && revisit(static_cast<Slot>(input.index));
    }
    return false;
}

int Menu::rows() const
{
    if (m_stage == Stage::Draft)
        return m_draft->castRow() + 1;
    return static_cast<int>(m_stage == Stage::Target ? m_targets.size() : m_moves.size());
}

int Menu::cursor() const
{
    if (m_stage == Stage::Draft)
        return m_draft->cursor();
    return m_stage == Stage::Target ? m_targetCursor : m_moveCursor;
}

Prospect Menu::prospectOfPick(Slot member) const
{
    return foresee(m_seen, m_picks, member);
}

bool Menu::point(int row)
{
    if (m_stage == Stage::Target) {
        m_targetCursor = row;
    } else if (m_stage == Stage::Draft) {
        m_draft->point(row);
    } else {
        m_moveCursor = row;
        listTargets();
    }
    return true;
}

bool Menu::confirm()
{
    if (m_stage == Stage::Review) {
        m_stage = Stage::Confirmed;
        return true;
    }
    return m_stage == Stage::Draft ? confirmOnStone() : takeMove();
}

bool Menu::takeMove()
{
    const MoveOption& option = m_moves[m_moveCursor];
    if (option.refusal)
        return false;
    if (m_stage == Stage::Target)
        settle({option.move, m_targets[m_targetCursor].target});
    else if (m_seen.rules()[option.move].drafts)
        openStone();
    else if (m_targets.empty())
        settle({option.move});
    else
        m_stage = Stage::Target;
    return true;
}

bool Menu::cancel()
{
    if (m_stage == Stage::Target) {
        m_stage = m_draft ? Stage::Draft : Stage::Move;
        return true;
    }
    if (m_stage == Stage::Draft) {
        cancelOnStone();
        return true;
    }
    return !m_pickedInOrder.empty() && revisit(m_pickedInOrder[m_pickedInOrder.size() - 1]);
}

bool Menu::revisit(Slot member)
{
    if (!m_picks[member])
        return false;
    m_previous[member] = std::exchange(m_picks[member], std::nullopt);
    m_pickedInOrder.eraseIf([member](Slot slot) { return slot == member; });
    ask(member);
    return true;
}

void Menu::settle(const Pick& pick)
{
    m_picks[*m_actor] = pick;
    m_pickedInOrder.push_back(*m_actor);
    askNext();
    // Under tempo a pick is made as soon as it is taken; giving up is worth a second thought.
    if (m_seen.rules()[pick.move].has<effect::GiveUp>() && m_stage == Stage::Confirmed)
        m_stage = Stage::Review;
}

/// Members are asked in the order in which they will act, so each sees what the others set up.
void Menu::askNext()
{
    for (const Slot slot : m_seen.comingOrder()) {
        if (canPick(slot)) {
            ask(slot);
            return;
        }
    }
    m_stage = m_seen.estimate().tempo ? Stage::Confirmed : Stage::Review;
    m_actor.reset();
    m_draft.reset();
    m_moves.clear();
    m_targets.clear();
}

bool Menu::canPick(Slot member) const
{
    const Board& board = m_seen.estimate();
    // Under tempo nobody can come round between picking and acting.
    if (board.tempo
        && (!board.isTurnOf(member)
            || board[member].statusAmong(m_seen.rules().statusesThat.stopActing)))
        return false;
    return board[member].side == m_seen.viewer() && !m_picks[member] && !board[member].charging
           && !legalPicks(m_seen.rules(), board, member).empty();
}

void Menu::ask(Slot member)
{
    const Rulebook& rules = m_seen.rules();
    const Entity& entity = m_seen.estimate()[member];
    m_stage = Stage::Move;
    m_actor = member;
    m_draft.reset();
    m_moves.clear();
    int start = 0;
    for (const Orb& orb : entity.orbs) {
        m_moveCursor = static_cast<int>(m_moves.size());
        if (m_previous[member] && orbMoveFor(rules, entity, m_previous[member]->move) == orb.move)
            start = m_moveCursor;
        m_moves.emplace_back();
        offer(orb.move);
    }
    point(start);
}

/// Fills the row under the cursor, and lists its targets.
void Menu::offer(MoveId move)
{
    const Rulebook& rules = m_seen.rules();
    const Board& board = m_seen.estimate();
    const Orb& orb = board[*m_actor].orbs[m_moveCursor];
    MoveOption& option = m_moves[m_moveCursor];
    option = {.move = move,
              .apCost = apCostOf(rules, board[*m_actor], rules[move]),
              .stacks = rules[move].stacks ? std::optional<int>(orb.stacks) : std::nullopt,
              .refusal = whyNotPickAtAll(rules, board, *m_actor, move),
              .onStone = rules[orb.move].drafts};
    listTargets();
    if (!m_targets.empty())
        option.prospect = m_targets[m_targetCursor].prospect;
    else if (!option.refusal && !rules[move].drafts)
        option.prospect = prospectOf(*m_actor, {move});
}

void Menu::listTargets()
{
    const MoveId move = m_moves[m_moveCursor].move;
    m_targets.clear();
    for (const Pick& pick : legalPicks(m_seen.rules(), m_seen.estimate(), *m_actor, move)) {
        if (pick.target && pick.move == move)
            m_targets.push_back({*pick.target, prospectOf(*m_actor, pick)});
    }
    const std::optional<Pick>& previous = m_previous[*m_actor];
    const auto best = std::ranges::max_element(m_targets, {}, [&](const TargetOption& option) {
        return std::pair(promise(m_seen, m_seen.rules()[move], option),
                         previous == Pick{move, option.target});
    });
    m_targetCursor = static_cast<int>(best - m_targets.begin());
}

Prospect Menu::prospectOf(Slot member, const Pick& pick) const
{
    Picks picks = m_picks;
    picks[member] = pick;
    return foresee(m_seen, picks, member);
}

} // namespace ratking::battle
