#include "core/battle/board.h"

#include <utility>

namespace ratking::battle {
namespace {

template <typename Predicate>
Slots slotsWhere(const Board& board, Predicate holds)
{
    Slots found;
    for (const Slot slot : board.allSlots()) {
        if (holds(board[slot]))
            found.push_back(slot);
    }
    return found;
}

} // namespace

const Held* find(const Holdings& holdings, PassiveId passive)
{
    const Held* found = std::ranges::find(holdings, passive, &Held::passive);
    return found == holdings.end() ? nullptr : found;
}

const Orb* Condition::orbFor(MoveId move) const
{
    // Looking at them all is quicker than stopping at a place that the processor cannot guess.
    const Orb* found = nullptr;
    for (const Orb* orb = orbs.end(); orb != orbs.begin();) {
        --orb;
        found = orb->move == move ? orb : found;
    }
    return found;
}

Orb* Condition::orbFor(MoveId move)
{
    return const_cast<Orb*>(std::as_const(*this).orbFor(move));
}

Slots Board::slotsOf(Side side) const
{
    return slotsWhere(*this, [side](const Entity& entity) { return entity.side == side; });
}

Slots Board::upOn(Side side) const
{
    return slotsWhere(*this,
                      [side](const Entity& entity) { return entity.side == side && entity.up(); });
}

Slots Board::nativesOf(Side side) const
{
    return slotsWhere(*this, [side](const Entity& entity) { return entity.home == side; });
}

bool Board::hasRoomOn(Side side) const
{
    Slots natives = nativesOf(side);
    natives.eraseIf([&](Slot slot) { return (*this)[slot].facet.has_value(); });
    return natives.size() < (side == Side::Party ? maxParty : maxEnemies);
}

BaseStats Board::averageMember() const
{
    BaseStats sum{0, 0, {}};
    int members = 0;
    for (const Slot slot : nativesOf(Side::Party)) {
        const Entity& member = (*this)[slot];
        if (member.facet)
            continue;
        ++members;
        sum.hp += splitter && splitter->who == slot ? splitter->wholeHp : member.base.hp;
        for (const Stat stat : allOf<Stat>())
            sum.stats[stat] += member.base.stats[stat];
    }
    members = std::max(members, 1);
    sum.hp /= members;
    for (const Stat stat : allOf<Stat>())
        sum.stats[stat] /= members;
    return sum;
}

int Board::turnOf(Slot who) const
{
    return tempo ? tempo->turnsBegun[who] + (isTurnOf(who) ? 0 : 1) : turn;
}

TurnsLeft Board::timer(std::optional<Slot> bearer, int turns) const
{
    const bool counts = bearer ? isTurnOf(*bearer) : keepsTime();
    return untilEndOf(counts ? turns : std::max(0, turns - 1));
}

} // namespace ratking::battle
