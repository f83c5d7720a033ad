// The part of the pipeline that stores and restores.

#include "core/battle/pipeline.h"

namespace ratking::battle {

void Pipeline::store(Slot user, MoveId move, std::optional<Slot> who)
{
    m_snapshots.push_back({user, move, who, std::make_shared<const Board>(m_board)});
    m_board[user].orbFor(move)->holding = true;
    write(event::Stored{who});
}

void Pipeline::restore(Slot user, MoveId move)
{
    m_board[user].orbFor(move)->holding = false;
    const auto snapshot = std::ranges::find_if(m_snapshots, [&](const Snapshot& stored) {
        return stored.user == user && stored.move == move;
    });
    // A look-ahead is not given the real battle's snapshots: they hold hidden numbers.
    if (snapshot == m_snapshots.end())
        return;

    const Board& stored = *snapshot->board;
    for (const Slot slot : stored.allSlots()) {
        if (!snapshot->who)
            m_board[slot].base = stored[slot].base;
        // One entity's past cannot undo a split or a recombining, which took two.
        if (!snapshot->who || (snapshot->who == slot && !m_board[slot].rejoined()))
            bringBack(slot, stored[slot]);
    }
    if (!snapshot->who) {
        m_board.field = stored.field;
        m_board.splitter = stored.splitter;
    }
    write(event::Restored{snapshot->who});
    for (const Slot slot : m_board.allSlots()) {
        settleSide(slot);
        if (!snapshot->who && indexOf(slot) >= stored.entities.size() && m_board[slot].present())
            leave(slot); // It had not been summoned yet, or split off.
    }
    dealFacetOrbs();
    m_snapshots.erase(snapshot);
}

void Pipeline::bringBack(Slot who, const Condition& stored)
{
    Condition& condition = m_board[who];
    auto orbs = condition.orbs;
    for (Orb& orb : orbs) {
        const Orb* then = stored.orbFor(orb.move);
        if (!then) // A facet has lent it since.
            continue;
        orb.aftermathTurns = then->aftermathTurns;
        if (!rules()[orb.move].rewinds())
            orb.stacks = then->stacks;
    }
    condition = stored;
    condition.orbs = orbs;
    condition.hp = std::min(condition.hp, m_board[who].base.hp);
}

} // namespace ratking::battle
