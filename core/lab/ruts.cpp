#include "core/lab/ruts.h"

#include "core/battle/legality.h"
#include "core/mind/reading.h"

namespace ratking::lab {

using namespace battle;

namespace {

class Script {
public:
    Script(const Observation& seen, Dice& dice)
        : m_seen(seen),
          m_rules(seen.rules()),
          m_board(seen.estimate()),
          m_dice(dice)
    {
    }

    Picks picksFor(Rut rut)
    {
        if (rut == Rut::SameHealer)
            heal();
        else if (rut == Rut::SameCombo)
            combo();
        for (const Slot member : m_board.upOn(Side::Party)) {
            if (!m_picks[member])
                attack(member,
                       rut == Rut::SameTarget ? m_board.upOn(Side::Enemies)[0] : anyEnemy());
        }
        return m_picks;
    }

private:
    Slot anyEnemy()
    {
        const Slots enemies = m_board.upOn(Side::Enemies);
        return enemies[m_dice.below(enemies.size())];
    }

    /// Gives the first member who has a suitable move that move, on `target`.
    template <typename Suits>
    bool use(Slot target, Suits suits)
    {
        for (const Slot member : m_board.upOn(Side::Party)) {
            for (const Pick& pick : legalPicks(m_rules, m_board, member)) {
                if (suits(m_rules[pick.move])
                    && mind::reaches(m_rules, m_board, member, pick, target)) {
                    m_picks[member] = pick;
                    return true;
                }
            }
        }
        return false;
    }

    void heal()
    {
        const Slot weakest = *mind::weakestOf(m_board, m_board.upOn(Side::Party));
        if (m_board[weakest].hp * 2 < m_board[weakest].base.hp)
            use(weakest, [](const Move& move) { return move.heals(); });
    }

    void combo()
    {
        for (const Slot enemy : m_board.upOn(Side::Enemies)) {
            const auto& prime = m_board[enemy].prime;
            if (prime
                && use(enemy, [&](const Move& move) { return move.detonates == prime->type; }))
                return;
        }
        use(anyEnemy(), [](const Move& move) { return move.primes.has_value(); });
    }

    void attack(Slot member, Slot target)
    {
        const std::vector<Pick> picks = fightingPicks(m_seen, member);
        if (picks.empty())
            return;
        m_picks[member] = std::ranges::max(picks, {}, [&](const Pick& pick) {
            return pick.target.value_or(target) == target
                       ? damageOf(m_seen.rules(), m_seen.estimate(), member, pick)
                       : -1;
        });
    }

    const Observation& m_seen;
    const Rulebook& m_rules;
    const Board& m_board;
    Dice& m_dice;
    Picks m_picks;
};

} // namespace

Picks pickInRut(Rut rut, const Observation& seen, Dice& dice)
{
    return Script(seen, dice).picksFor(rut);
}

Totals playRut(const Rulebook& rules, const Scenario& scenario, Rut rut, MemoryTier memory,
               int battles, Seed seed)
{
    Totals totals;
    for (int number = 0; number < battles; ++number) {
        const Seed own = battleSeed(seed, number);
        Dice dice(own, DiceStream::Bot);
        campaign::Fight fight(rules, seededLineup(scenario, own), {.memory = memory},
                              campaign::Audience::None);
        totals += playOut(fight, [&](const campaign::Fight& now) {
            return pickInRut(rut, now.observation(), dice);
        });
    }
    return totals;
}

} // namespace ratking::lab
