#include "core/lab/sparring_ring.h"

#include "core/battle/battle.h"
#include "core/battle/setup.h"
#include "core/mind/appraisal.h"
#include "core/mind/reading.h"

namespace ratking::lab {

using namespace battle;
using mind::Score;

bool isLastingAttack(const Move& move)
{
    constexpr Hundredths affordable = 15;
    return move.damages() && mind::isFor(move, false) && !move.stacks && move.apCost <= affordable;
}

SparringRing::SparringRing(const Rulebook& rules, const std::vector<Wearer>& wearers)
    : m_rules(rules)
{
    constexpr int partners = 3;
    constexpr int midBattle = 6;
    const auto plain = std::ranges::find_if(rules.moves, [](const Move& move) {
        return isLastingAttack(move) && move.aim == Aim::OneEnemy && move.steps.size() == 1;
    });
    Setup setup{.startTurn = midBattle};
    for (const Wearer& wearer : wearers)
        setup.combatants.push_back({.base = wearer.base,
                                    .startHp = std::max(1, wearer.base.hp * 2 / 3),
                                    .startAp = wearer.base.ap * 4 / 5});
    setup.combatants.insert(setup.combatants.end(), partners,
                            {.side = Side::Enemies, .base = wearers.front().base});
    if (plain != rules.moves.end()) {
        m_plainAttack = rules.findMove(plain->id);
        for (Combatant& combatant : setup.combatants)
            combatant.orbs.push_back(fullOrb(rules, *m_plainAttack));
    }
    m_board = openingBoard(rules, setup);
    m_board.turn = midBattle;
}

Score SparringRing::gainFrom(Slot member, MoveId move, bool primed) const
{
    Board board = m_board;
    if (!board[member].orbFor(move))
        board[member].orbs.push_back(fullOrb(m_rules, move));
    for (const Sigil sigil : allOf<Sigil>()) // For a sigil stone, an even roll.
        board[member].stone.dice.push_back(sigil);
    std::vector<Pick> picks = mind::sensiblePicks(m_rules, board, member, move);
    for (Entity& entity : board.entities) {
        if (primed)
            entity.prime = {*m_rules[move].detonates, 1};
    }
    const Score ifItWaited = spar(board, member, std::nullopt);
    Score best = 0;
    for (const Pick& pick : picks)
        best = std::max(best, spar(board, member, pick) - ifItWaited);
    return best;
}

Score SparringRing::gainFrom(Slot member, const std::vector<MoveId>& orbs, PassiveId gear) const
{
    Board board = m_board;
    std::optional<Pick> opening;
    if (!orbs.empty()) {
        board[member].orbs.push_back(fullOrb(m_rules, orbs.front()));
        if (const auto picks = mind::sensiblePicks(m_rules, board, member, orbs.front());
            !picks.empty())
            opening = picks.back();
    }
    const Score without = spar(board, member, opening);
    board[member].passives.push_back({gear});
    return spar(board, member, opening) - without;
}

/// Two turns of plain attacks all round, but for the member's first.
Score SparringRing::spar(const Board& board, Slot member, const std::optional<Pick>& first) const
{
    constexpr Seed samples = 3;
    Score sum = 0;
    for (Seed sample = 0; sample < samples; ++sample) {
        Battle battle(m_rules, board, Luck(Dice(sample)));
        Picks picks = plainAttacks(board);
        picks[member] = first;
        battle.resolveTurn(picks);
        if (!battle.over()) {
            battle.beginTurn();
            battle.resolveTurn(plainAttacks(battle.board()));
        }
        sum += mind::appraise(m_rules, battle.board(), Side::Party);
    }
    return sum;
}

Picks SparringRing::plainAttacks(const Board& board) const
{
    Picks picks;
    for (const Slot slot : m_plainAttack ? board.allSlots() : Slots()) {
        if (const auto ways = mind::sensiblePicks(m_rules, board, slot, *m_plainAttack);
            !ways.empty())
            picks[slot] = ways[indexOf(slot) % ways.size()];
    }
    return picks;
}

} // namespace ratking::lab
