#include "core/battle/order.h"

#include "core/battle/stats.h"
#include "core/battle/tempo.h"

#include <utility>

namespace ratking::battle {
namespace {

/// Compares those who are up by priority, then speed.
class Haste {
public:
    Haste(const Rulebook& rules, const Board& board) : m_rules(rules), m_board(board) {}

    void measure(Slot who)
    {
        const Entity& entity = m_board[who];
        const bool plain = isUnaltered(m_rules, entity, Stat::Speed);
        const std::int64_t speed = plain ? levelled(m_rules, entity, Stat::Speed)
                                         : (speedOf(who) * 100).rounded(Rounding::Down);
        m_rough[indexOf(who)] = (std::int64_t{priorityOf(m_rules, entity)} << 48) + speed;
        m_rounded.set(who, !plain);
    }

    /// Both must have been measured. Hundredths settle it, unless rounding may have made a tie.
    bool isQuicker(Slot one, Slot other) const
    {
        const std::int64_t lead = m_rough[indexOf(one)] - m_rough[indexOf(other)];
        if (lead == 0 && (m_rounded.contains(one) || m_rounded.contains(other)))
            return speedOf(one) > speedOf(other);
        return lead > 0;
    }

private:
    Fraction speedOf(Slot who) const { return statOf(m_rules, m_board[who], Stat::Speed); }

    const Rulebook& m_rules;
    const Board& m_board;
    std::array<std::int64_t, maxEntities> m_rough; ///< Unset until measured.
    SlotSet m_rounded;
};

bool linkHolds(const Rulebook& rules, const Board& board, const Entity& linker)
{
    const Entity& target = board[linker.link->target];
    return target.up() && !target.countsInputs
           && !linker.statusAmong(rules.statusesThat.ignoreOwnLink);
}

Slot firstToLink(const Board& board, SlotSet linkers)
{
    Slot first = *linkers.begin();
    for (const Slot slot : linkers) {
        if (board[slot].link->serial < board[first].link->serial)
            first = slot;
    }
    return first;
}

/// Moves `linker` to just before or after `target`.
void placeBeside(Slots& order, Slot linker, Slot target, bool before)
{
    Slot* at = std::ranges::find(order, linker);
    const Slot* beside = std::ranges::find(order, target) + (before ? 0 : 1);
    for (; at > beside; --at)
        std::swap(at[0], at[-1]);
    for (; at + 1 < beside; ++at)
        std::swap(at[0], at[1]);
}

} // namespace

Slots turnOrder(const Rulebook& rules, const Board& board)
{
    return turnOrder(rules, board, Ranks(board));
}

Slots turnOrder(const Rulebook& rules, const Board& board, const Ranks& ranks)
{
    if (board.tempo)
        return orderOfTurns(rules, board);

    // Inserting behind equals, party first and in slot order, settles the ties.
    Haste haste(rules, board);
    Slots order;
    SlotSet linkers;
    for (const Side side : allOf<Side>()) {
        for (const Slot slot : ranks.upOn(side)) {
            const Entity& entity = board[slot];
            if (entity.countsInputs)
                continue;
            if (entity.link && linkHolds(rules, board, entity))
                linkers.insert(slot);
            haste.measure(slot);
            order.push_back(slot);
            Slot* at = order.end() - 1;
            for (; at != order.begin() && haste.isQuicker(slot, at[-1]); --at)
                at[0] = at[-1];
            *at = slot;
        }
    }

    while (!linkers.empty()) {
        const Slot linker = firstToLink(board, linkers);
        const Slot target = board[linker].link->target;
        placeBeside(order, linker, target, haste.isQuicker(linker, target));
        linkers.erase(linker);
    }
    return order;
}

std::optional<Slot> lastUpIn(const Slots& order, const Board& board)
{
    std::optional<Slot> last;
    for (const Slot slot : order) {
        if (board[slot].up())
            last = slot;
    }
    return last;
}

} // namespace ratking::battle
