// The part of the menu in which dice are laid on the sigil stone.

#include "core/battle/menu.h"

namespace ratking::battle {

void Menu::openStone()
{
    m_draft.emplace(m_seen.rules(), m_seen.estimate()[*m_actor].stone);
    m_stage = Stage::Draft;
}

bool Menu::confirmOnStone()
{
    if (m_draft->cursor() == m_draft->castRow())
        return m_draft->spell() && takeMove();
    if (!m_draft->toggle())
        return false;
    showSpell();
    return true;
}

void Menu::cancelOnStone()
{
    if (m_draft->liftLast()) {
        showSpell();
    } else {
        m_draft.reset();
        m_stage = Stage::Move;
    }
}

/// The stone's row stands for the spell that is laid, so it is aimed and forecast as any move is.
void Menu::showSpell()
{
    const MoveId stone = m_seen.estimate()[*m_actor].orbs[m_moveCursor].move;
    offer(m_draft->spell().value_or(stone));
}

} // namespace ratking::battle
