// The part of the menu that carries on after the board has changed under it.

#include "core/battle/menu.h"

#include "core/battle/legality.h"

namespace ratking::battle {
namespace {

bool isSpoiled(const Observation& before, const Observation& now, Slot member, const Pick& pick)
{
    const Board& board = now.estimate();
    // A blow at someone who has fallen since would kill, and a death is always a decision.
    return board[member].side != now.viewer() || whyNotPick(now.rules(), board, member, pick)
           || (pick.target && before.estimate()[*pick.target].up() != board[*pick.target].up());
}

} // namespace

Picks Menu::reconsider(const Observation& seen)
{
    Picks spoiled;
    for (const Slot member : m_pickedInOrder) {
        if (isSpoiled(m_seen, seen, member, *m_picks[member]))
            m_previous[member] = spoiled[member] = std::exchange(m_picks[member], std::nullopt);
    }
    m_pickedInOrder.eraseIf([&](Slot member) { return spoiled[member].has_value(); });

    const Menu interrupted = *this;
    m_seen = seen;
    if (m_actor)
        m_previous[*m_actor] = Pick{seen.estimate()[*m_actor].orbs[m_moveCursor].move};
    askNext();
    if (spoiled == Picks{})
        resume(interrupted);
    return spoiled;
}

/// Puts the cursor back where it was, as far as that is still possible.
void Menu::resume(const Menu& interrupted)
{
    if (interrupted.m_stage == Stage::Confirmed && !m_actor)
        m_stage = Stage::Confirmed;
    if (!interrupted.m_actor || !canPick(*interrupted.m_actor))
        return;
    ask(*interrupted.m_actor);
    if (interrupted.m_draft) {
        m_draft = interrupted.m_draft;
        m_stage = Stage::Draft;
        showSpell();
    }
    if (interrupted.m_stage != Stage::Target || m_targets.empty())
        return;
    m_stage = Stage::Target;
    const Slot aimedAt = interrupted.m_targets[interrupted.m_targetCursor].target;
    if (const auto found = std::ranges::find(m_targets, aimedAt, &TargetOption::target);
        found != m_targets.end())
        m_targetCursor = static_cast<int>(found - m_targets.begin());
}

} // namespace ratking::battle
