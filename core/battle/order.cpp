#include "core/battle/order.h"

#include "core/battle/stats.h"
#include "core/battle/tempo.h"

#include <utility>

namespace ratking::battle {
namespace {

/// Priority, then speed: the higher acts first.
using Haste = std::pair<int, Fraction>;

Slots linkersInOrderMade(const Rulebook& rules, const Board& board)
{
    Slots linkers;
    for (const Slot slot : board.allSlots()) {
        const Entity& entity = board[slot];
        if (entity.link && entity.up() && board[entity.link->target].up() && !entity.countsInputs
            && !board[entity.link->target].countsInputs
            && !statusWith(rules, entity, &StatusRule::ignoresOwnLink))
            linkers.push_back(slot);
    }
    std::ranges::sort(linkers, {}, [&](Slot slot) { return board[slot].link->serial; });
    return linkers;
}

} // namespace

Slots turnOrder(const Rulebook& rules, const Board& board)
{
    if (board.tempo)
        return orderOfTurns(rules, board);

    // Inserting behind equals, party first and in slot order, settles the ties.
    SlotMap<Haste> haste;
    Slots order;
    for (const Side side : allOf<Side>()) {
        for (const Slot slot : board.upOn(side)) {
            if (board[slot].countsInputs)
                continue;
            haste[slot] = {priorityOf(rules, board[slot]), statOf(rules, board[slot], Stat::Speed)};
            const auto slower = [&](Slot other) { return haste[other] < haste[slot]; };
            order.insert(std::ranges::find_if(order, slower), slot);
        }
    }

    for (const Slot linker : linkersInOrderMade(rules, board)) {
        const Slot target = board[linker].link->target;
        order.eraseIf([linker](Slot slot) { return slot == linker; });
        Slot* beside = std::ranges::find(order, target);
        order.insert(haste[linker] > haste[target] ? beside : beside + 1, linker);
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
