// The part of the pipeline that stores and restores, and takes a turn back.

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
    recountAll();
    write(event::Restored{snapshot->who});
    for (const Slot slot : m_board.allSlots()) {
        settleSide(slot);
        if (!snapshot->who && indexOf(slot) >= stored.entities.size() && m_board[slot].present())
            leave(slot); // It had not been summoned yet, or split off.
    }
    dealFacetOrbs();
    for (const Slot slot : m_board.allSlots())
        copyMovesOf(slot);
    m_snapshots.erase(snapshot);
}

void Pipeline::markTurn()
{
    if (m_rarities.takingTurnsBack.empty())
        m_turnMark.reset();
    else
        m_turnMark = std::make_shared<const Board>(m_board);
}

void Pipeline::takeBack(Slot who, Slot by)
{
    Entity& now = m_board[who];
    if (!m_turnMark || indexOf(who) >= m_turnMark->entities.size() || !now.up()
        || !(*m_turnMark)[who].up())
        return;
    const Entity& then = (*m_turnMark)[who];
    const bool ally = now.side == m_board[by].side;
    const auto kept = [ally](int a, int b) { return ally ? std::max(a, b) : std::min(a, b); };

    const int change = std::min(kept(now.hp, then.hp), now.base.hp) - now.hp;
    now.hp += change;
    now.wounds = std::max(0, now.wounds - change);
    const Because undone(*this, write(event::TakenBack{who, by, change}));
    for (const Stat stat : allOf<Stat>())
        setLevel(who, stat, kept(now.levels[stat], then.levels[stat]));
    for (const Status status : allOf<Status>()) {
        if (ally && !then.statuses[status])
            loseStatus(who, status, StatusEnd::Cured);
    }
    const Holdings marks = now.passives;
    for (const Held& held : marks) {
        const Passive& mark = rules()[held.passive];
        if (mark.kind == PassiveKind::Mark && mark.harmful == ally
            && !find(then.passives, held.passive))
            remove(who, held.passive);
    }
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
    // Uses that are counted never come back, any more than a rewind's own stacks do.
    const auto isCounted = [this](const Held& held) {
        return rules()[held.passive].uses.has_value();
    };
    Holdings passives;
    for (const Held& held : condition.passives) {
        if (isCounted(held))
            passives.push_back(held);
    }
    for (const Held& held : stored.passives) {
        if (!isCounted(held) && !passives.full())
            passives.push_back(held);
    }
    const bool recast = condition.part != stored.part;
    condition = stored;
    condition.orbs = orbs;
    condition.passives = passives;
    condition.hp = std::min(condition.hp, m_board[who].base.hp);
    if (recast)
        forgetCopiedMoves(who);

    // For whoever is restored the turn starts afresh, so this is not something to take back.
    m_board[who].lostThisTurn = 0;
    if (m_turnMark && indexOf(who) < m_turnMark->entities.size()) {
        Board mark = *m_turnMark;
        mark[who] = m_board[who];
        m_turnMark = std::make_shared<const Board>(mark);
    }
}

} // namespace ratking::battle
