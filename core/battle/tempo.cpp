#include "core/battle/tempo.h"

#include "core/battle/stats.h"

namespace ratking::battle {
namespace {

/// Buffers are whole numbers. This many to a point of speed keeps quarters, halves and hundredths.
constexpr int ticksPerSpeed = 800;

/// Deals out turns by the speeds on one board.
class Queue {
public:
    Queue(const Rulebook& rules, const Board& board) : m_buffers(board.tempo->buffers)
    {
        // Whoever feigns death keeps its place, and rises when that comes.
        for (const Side side : allOf<Side>()) {
            for (const Slot slot : board.slotsOf(side)) {
                if (board[slot].up() || (board[slot].life == Life::Down && board[slot].revival))
                    m_waiting.push_back(slot);
            }
        }
        for (const Slot slot : board.allSlots()) {
            if (!holds(slot))
                m_buffers[slot] = 0;
        }
        measureSpeeds(rules, board);
    }

    bool empty() const { return m_waiting.empty(); }
    bool holds(Slot slot) const { return std::ranges::count(m_waiting, slot) > 0; }
    const SlotMap<std::int64_t>& buffers() const { return m_buffers; }

    /// The queue must not be empty.
    Slot next()
    {
        if (m_buffers[fullest()] < m_cost) {
            for (const Slot slot : m_waiting)
                m_buffers[slot] += m_speeds[slot];
        }
        const Slot actor = fullest();
        m_buffers[actor] -= m_cost;
        return actor;
    }

private:
    void measureSpeeds(const Rulebook& rules, const Board& board)
    {
        std::int64_t highest = 0;
        for (const Slot slot : m_waiting) {
            const Product ticks = statOf(rules, board[slot], Stat::Speed) * ticksPerSpeed;
            m_speeds[slot] = std::max(ticksPerSpeed, ticks.rounded(Rounding::Nearest));
            highest = std::max(highest, m_speeds[slot]);
        }
        // The rest are multiplied where the highest might be divided, so that nothing is rounded.
        m_cost = highest * rules.tempo.spread;
        for (const Slot slot : m_waiting) {
            m_speeds[slot] = std::max(m_speeds[slot] * rules.tempo.spread, highest);
            m_cost = std::min(m_cost, m_speeds[slot]);
        }
    }

    /// The first of equals, which settles the ties.
    Slot fullest() const
    {
        return *std::ranges::max_element(m_waiting, {},
                                         [this](Slot slot) { return m_buffers[slot]; });
    }

    Slots m_waiting; ///< The party first, and each side in slot order.
    SlotMap<std::int64_t> m_buffers;
    SlotMap<std::int64_t> m_speeds;
    std::int64_t m_cost = 0;
};

} // namespace

Tempo nextTurn(const Rulebook& rules, const Board& board)
{
    Tempo tempo = *board.tempo;
    Queue queue(rules, board);
    if (queue.empty())
        return tempo;
    const Slot actor = queue.next();
    tempo.buffers = queue.buffers();
    tempo.actor = actor;
    ++tempo.turnsBegun[actor];
    Slots members = board.nativesOf(Side::Party);
    members.eraseIf([&](Slot slot) { return !queue.holds(slot); });
    tempo.leads = members.empty() || members[0] == actor;
    return tempo;
}

std::vector<Slot> comingActors(const Rulebook& rules, const Board& board)
{
    std::vector<Slot> actors;
    Queue queue(rules, board);
    while (!queue.empty() && std::ssize(actors) < rules.tempo.actorsShown)
        actors.push_back(queue.next());
    return actors;
}

Slots orderOfTurns(const Rulebook& rules, const Board& board)
{
    Slots unplaced = board.allSlots();
    unplaced.eraseIf([&](Slot slot) { return !board[slot].up(); });
    Slots order;
    const auto place = [&](Slot who) {
        if (std::ranges::count(unplaced, who) > 0)
            order.push_back(who);
        unplaced.eraseIf([who](Slot slot) { return slot == who; });
    };
    if (board.tempo->actor)
        place(*board.tempo->actor);
    for (Queue queue(rules, board); !unplaced.empty();)
        place(queue.next());
    return order;
}

int turnAfterAnswer(const Rulebook& rules, const Board& board, Slot who)
{
    int turn = board.turnOf(who) + 1;
    if (!board.tempo || board.upOn(opposite(board[who].side)).empty())
        return turn;
    Queue queue(rules, board);
    for (Slot next = queue.next(); board[next].side == board[who].side; next = queue.next())
        turn += next == who ? 1 : 0;
    return turn;
}

} // namespace ratking::battle
