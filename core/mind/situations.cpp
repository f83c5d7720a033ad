#include "core/mind/situations.h"

#include "core/mind/reading.h"

namespace ratking::mind {

using namespace battle;

namespace {

constexpr std::array woundThresholds{30, 40, 50, 60, 70, 80};

/// Reads one member's situation off a board.
class Survey {
public:
    Survey(const Rulebook& rules, const Board& board, const Cast& cast, const Picks& lastTurn,
           Slot who)
        : m_rules(rules),
          m_board(board),
          m_cast(cast),
          m_lastTurn(lastTurn),
          m_who(who),
          m_side(board[who].side)
    {
    }

    std::vector<Prompt> prompts()
    {
        addFallen();
        addThreat();
        addWounds();
        addPrimes();
        if (m_lastTurn[m_who])
            add(Cue::After, {}, m_rules[m_lastTurn[m_who]->move].id);
        if (m_board.turn == 1)
            add(Cue::Opening);
        add(Cue::Usually);
        addAims();
        return std::move(m_prompts);
    }

private:
    void add(Cue cue, std::optional<Slot> subject = {}, const std::string& about = {},
             int below = 0)
    {
        const bool known = std::ranges::any_of(m_prompts, [&](const Prompt& prompt) {
            const Situation& had = prompt.situation;
            return had.cue == cue && had.below == below && had.about == about;
        });
        if (!known)
            m_prompts.push_back({{m_cast[m_who], cue, about, below}, subject});
    }

    void addFallen()
    {
        for (const Slot ally : m_board.slotsOf(m_side)) {
            if (m_board[ally].life == Life::Down)
                add(Cue::Fallen, ally);
        }
    }

    void addThreat()
    {
        for (const Slot enemy : m_board.upOn(opposite(m_side))) {
            const std::optional<Announcement> blow = m_board[enemy].announced();
            if (blow && blow->turn == m_board.turnOf(enemy) && m_rules[blow->pick.move].damages()
                && blow->pick.target.value_or(m_who) == m_who)
                add(Cue::Threatened);
        }
    }

    void addWounds()
    {
        const Slots allies = m_board.upOn(m_side);
        const std::optional<Slot> weakest = weakestOf(m_board, allies);
        for (const Slot ally : allies) {
            for (const int below : woundThresholds) {
                if (m_board[ally].hp * 100 >= m_board[ally].base.hp * below)
                    continue;
                add(Cue::Wounded, ally, m_cast[ally], below);
                if (ally == weakest)
                    add(Cue::Wounded, ally, {}, below);
            }
        }
    }

    void addPrimes()
    {
        for (const Slot ally : m_board.slotsOf(m_side)) {
            const std::optional<Pick>& pick = m_lastTurn[ally];
            if (!pick || !m_rules[pick->move].primes)
                continue;
            const Move& primer = m_rules[pick->move];
            Slots bearers = m_board.allSlots();
            bearers.eraseIf([&](Slot slot) {
                return !m_board[slot].prime || m_board[slot].prime->type != primer.primes
                       || pick->target.value_or(slot) != slot;
            });
            if (!bearers.empty())
                add(Cue::Primed, bearers[0], primer.id);
        }
    }

    void addAims()
    {
        // Their own last target comes first; after a turn spent otherwise, a friend's.
        addSameTarget(m_who);
        for (const Slot ally : m_board.slotsOf(m_side))
            addSameTarget(ally);
        if (const auto weakest = weakestOf(m_board, m_board.upOn(opposite(m_side))))
            add(Cue::Weakest, weakest);
        for (const Slot slot : m_board.allSlots()) {
            if (m_board[slot].up())
                add(Cue::Favourite, slot, m_cast[slot]);
        }
    }

    void addSameTarget(Slot ally)
    {
        const std::optional<Pick>& pick = m_lastTurn[ally];
        if (pick && pick->target && m_board[*pick->target].up()
            && m_board[*pick->target].side != m_side)
            add(Cue::SameTarget, pick->target);
    }

    const Rulebook& m_rules;
    const Board& m_board;
    const Cast& m_cast;
    const Picks& m_lastTurn;
    Slot m_who;
    Side m_side;
    std::vector<Prompt> m_prompts;
};

} // namespace

std::vector<Prompt> promptsFor(const Rulebook& rules, const Board& board, const Cast& cast,
                               const Picks& lastTurn, Slot who)
{
    return Survey(rules, board, cast, lastTurn, who).prompts();
}

} // namespace ratking::mind
