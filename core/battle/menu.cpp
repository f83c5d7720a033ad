#include "core/battle/menu.h"

#include "core/battle/legality.h"
#include "core/battle/stats.h"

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
    return static_cast<int>(m_stage == Stage::Target ? m_targets.size() : m_moves.size());
}

int Menu::cursor() const
{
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
    const MoveOption& option = m_moves[m_moveCursor];
    if (option.refusal)
        return false;
    if (m_stage == Stage::Target)
        settle({option.move, m_targets[m_targetCursor].target});
    else if (m_targets.empty())
        settle({option.move});
    else
        m_stage = Stage::Target;
    return true;
}

bool Menu::cancel()
{
    if (m_stage == Stage::Target) {
        m_stage = Stage::Move;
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
    m_stage = Stage::Review;
    m_actor.reset();
    m_moves.clear();
    m_targets.clear();
}

bool Menu::canPick(Slot member) const
{
    const Board& board = m_seen.estimate();
    return board[member].side == m_seen.viewer() && !m_picks[member] && !board[member].charging
           && !legalPicks(m_seen.rules(), board, member).empty();
}

void Menu::ask(Slot member)
{
    const Rulebook& rules = m_seen.rules();
    const Board& board = m_seen.estimate();
    m_stage = Stage::Move;
    m_actor = member;
    m_moves.clear();
    int start = 0;
    for (const Orb& orb : board[member].orbs) {
        const Move& move = rules[orb.move];
        m_moveCursor = static_cast<int>(m_moves.size());
        if (m_previous[member] && m_previous[member]->move == orb.move)
            start = m_moveCursor;
        m_moves.push_back({orb.move, apCostOf(rules, board[member], move),
                           move.stacks ? std::optional<int>(orb.stacks) : std::nullopt,
                           whyNotPickAtAll(rules, board, member, orb.move)});
        listTargets();
        if (!m_targets.empty())
            m_moves.back().prospect = m_targets[m_targetCursor].prospect;
        else if (!m_moves.back().refusal)
            m_moves.back().prospect = prospectOf(member, {orb.move});
    }
    point(start);
}

void Menu::listTargets()
{
    const MoveId move = m_moves[m_moveCursor].move;
    m_targets.clear();
    for (const Pick& pick : legalPicks(m_seen.rules(), m_seen.estimate(), *m_actor, move)) {
        if (pick.target)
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
