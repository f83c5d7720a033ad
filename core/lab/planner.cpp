#include "core/lab/planner.h"

#include "core/battle/in_force.h"
#include "core/battle/legality.h"
#include "core/battle/setup.h"
#include "core/battle/stone.h"
#include "core/lab/tactics.h"
#include "core/lab/thrift.h"
#include "core/mind/appraisal.h"
#include "core/mind/passive_worth.h"
#include "core/mind/reading.h"

namespace ratking::lab {

using namespace battle;
using mind::Score;

namespace {

constexpr int plannerPasses = 2;
/// Against a crowd each imagined turn costs more, and luck evens out by itself.
constexpr std::size_t crowd = 10;
/// Of the many spells that a sigil stone offers, so many are played out for two turns.
constexpr std::size_t spellsWeighed = 8;
/// More than two facets are worth, so that a win is never put off for a split.
constexpr Score won = 2000;

/// Whether `target` has been set up for the move: with its prime, or whatever a step asks for.
bool isSetUp(const Move& move, const Entity& user, const Entity& target)
{
    return (target.prime && target.prime->type == move.detonates)
           || std::ranges::any_of(move.steps, [&](const Step& step) {
                  return step.proviso && !step.proviso->negated
                         && isMet(step.proviso, user, target);
              });
}

/// Splitting and speed pay only over a long fight, and an estimate of hidden HP always looks nearly
/// spent. So where they are to be had, a boss or a last enemy is expected to outlast the
/// look-ahead.
Slots longHauls(const Observation& seen)
{
    const Board& board = seen.estimate();
    Slots enemies = board.upOn(Side::Enemies);
    const bool alone = enemies.size() == 1;
    enemies.eraseIf([&](Slot slot) {
        return (!board.splitter && !board.tempo) || seen.hp(slot) || (!alone && !board[slot].boss);
    });
    return enemies;
}

class Planner {
public:
    Planner(const Observation& seen, const Picks& intents, Dice& dice)
        : m_rules(seen.rules()),
          m_board(seen.estimate()),
          m_intents(intents),
          m_dice(dice),
          m_members(seen.comingOrder()),
          m_longHauls(longHauls(seen))
    {
        const auto hands = static_cast<int>(m_board.upOn(Side::Party).size());
        const int reserve = m_board.averageMember().hp * (hands + 1);
        for (const Slot enemy : m_longHauls) {
            m_board[enemy].hp += reserve;
            m_board[enemy].base.hp += reserve;
        }
        for (const Slot enemy : m_board.upOn(Side::Enemies)) {
            if (intents[enemy] && !m_board[enemy].orbFor(intents[enemy]->move))
                m_board[enemy].orbs.push_back(fullOrb(m_rules, intents[enemy]->move));
        }
        const std::size_t samples = m_members.size() > crowd ? 1 : 2;
        while (m_samples.size() < samples)
            m_samples.push_back({enemyGuess(m_board, Dice(dice.next())), dice.next(), dice.next()});
        m_members.eraseIf([this](Slot slot) { return m_board[slot].side != Side::Party; });
        for (const Slot member : m_members) {
            m_choices[member] = fightingPicks(seen, member);
            m_attacks[member] = rankedAttacks(m_board, member);
        }
        // Under tempo the others will pick for themselves, and are counted on to attack.
        for (const Slot member : m_members) {
            if (!m_board.isTurnOf(member))
                m_assumed[member] = hardestAttack(m_board, member);
        }
    }

    Picks plan(const Thrift* thrift)
    {
        const Score closeCall = 5 * std::ssize(m_samples);
        Picks picks = m_assumed;
        for (int pass = 0; pass < (m_board.tempo ? 1 : plannerPasses); ++pass) {
            for (const Slot member : m_members) {
                if (!m_board.isTurnOf(member))
                    continue;
                const std::vector<Pick> options = shortlist(member, picks);
                std::vector<Score> values;
                for (const Pick& option : options) {
                    picks[member] = option;
                    const Score cost = thrift ? thrift->costOf(picks) * std::ssize(m_samples) : 0;
                    values.push_back(valueOf(picks) - cost);
                }
                if (!options.empty())
                    picks[member] = options[chooseNearBest(values, closeCall, m_dice)];
            }
        }
        return picks;
    }

private:
    struct Sample {
        Picks enemies;
        Seed luckNow;
        Seed luckNext;
    };

    /// The hardest first.
    std::vector<MoveId> rankedAttacks(const Board& board, Slot member) const
    {
        std::multimap<Score, MoveId, std::greater<>> byDamage;
        for (const MoveId move : movesAtHand(m_rules, board[member])) {
            if (!m_rules[move].damages())
                continue;
            if (const std::optional<Pick> pick = likeliestPick(board, member, move))
                byDamage.emplace(damageOf(m_rules, board, member, *pick), move);
        }
        std::vector<MoveId> attacks;
        for (const auto& [damage, move] : byDamage) {
            if (damage > 0)
                attacks.push_back(move);
        }
        return attacks;
    }

    std::optional<Pick> hardestAttack(const Board& board, Slot member) const
    {
        // A split or a form brings moves that have not been ranked.
        const bool reshaped = indexOf(member) >= m_board.entities.size()
                              || m_board[member].rejoined()
                              || !std::ranges::equal(board[member].orbs, m_board[member].orbs, {},
                                                     &Orb::move, &Orb::move);
        for (const MoveId attack : reshaped ? rankedAttacks(board, member) : m_attacks[member]) {
            if (const std::optional<Pick> pick = likeliestPick(board, member, attack))
                return pick;
        }
        return std::nullopt;
    }

    /// For each move, the targets that look best after one turn.
    std::vector<Pick> shortlist(Slot member, Picks picks) const
    {
        std::vector<Pick> options;
        for (const Orb& orb : m_board[member].orbs) {
            const Move& move = m_rules[orb.move];
            std::vector<Pick> ways = m_choices[member];
            std::erase_if(ways, [&](const Pick& way) {
                return orbMoveFor(m_rules, m_board[member], way.move) != orb.move;
            });
            std::multimap<Score, Pick, std::greater<>> ranked;
            for (const Pick& way : ways) {
                picks[member] = way;
                ranked.emplace(ways.size() > 1 ? appraise(play(picks, m_samples.front())) : 0, way);
            }
            std::size_t wanted = move.damages() || move.primes ? m_samples.size() : 1;
            if (move.drafts)
                wanted = spellsWeighed;
            for (auto best = ranked.begin(); best != ranked.end() && wanted-- > 0; ++best)
                options.push_back(best->second);
        }
        return options;
    }

    Battle play(const Picks& partyPicks, const Sample& sample) const
    {
        Picks picks = sample.enemies;
        for (const Slot member : m_members)
            picks[member] = partyPicks[member];
        Battle battle(m_rules, m_board, Luck(Dice(sample.luckNow)));
        battle.resolveRound(picks);
        return battle;
    }

    Score valueOf(const Picks& partyPicks) const
    {
        Score sum = 0;
        for (const Sample& sample : m_samples) {
            Battle battle = play(partyPicks, sample);
            const Score now = appraise(battle);
            if (!battle.over())
                battle.beginTurn(m_board.handicap);
            // This turn counts too, or a blow put off until the next would seem to cost nothing.
            sum += now / 4
                   + (battle.over() ? now : bestFollowUp(battle.board(), Dice(sample.luckNext)));
        }
        return sum;
    }

    /// Everyone makes their hardest attack, unless they can do better by cashing in.
    Score bestFollowUp(const Board& board, Dice luck) const
    {
        Picks picks = enemyGuess(board, luck);
        const Slots party = board.upOn(Side::Party);
        for (const Slot member : party)
            picks[member] = hardestAttack(board, member);
        const auto outcome = [&] {
            Battle battle(m_rules, board, Luck(luck));
            battle.resolveRound(picks);
            return appraise(battle);
        };
        Score best = outcome();
        for (const Slot member : party) {
            for (const MoveId move : movesAtHand(m_rules, board[member])) {
                const std::optional<Pick> other = cashingIn(board, member, move);
                if (!other || other == picks[member])
                    continue;
                const std::optional<Pick> kept = std::exchange(picks[member], other);
                if (const Score value = outcome(); value > best)
                    best = value;
                else
                    picks[member] = kept;
            }
        }
        return best;
    }

    /// The move's pick if it would find someone set up for it, use a boost or get someone up.
    std::optional<Pick> cashingIn(const Board& board, Slot member, MoveId id) const
    {
        const Move& move = m_rules[id];
        const bool pays = std::ranges::any_of(board.entities, [&](const Entity& entity) {
            return isSetUp(move, board[member], entity)
                   || (move.revives() && entity.side == Side::Party && entity.life == Life::Down);
        });
        return pays || board.field.boosts[Side::Party][move.element] > 0
                   ? likeliestPick(board, member, id)
                   : std::nullopt;
    }

    /// The target that a player would take without thinking: one who is set up, or else the
    /// weakest.
    std::optional<Pick> likeliestPick(const Board& board, Slot member, MoveId id) const
    {
        const Move& move = m_rules[id];
        const std::vector<Pick> picks = mind::sensiblePicks(m_rules, board, member, id);
        if (picks.empty())
            return std::nullopt;
        return std::ranges::max(picks, {}, [&](const Pick& pick) {
            const Entity& target = board[pick.target.value_or(member)];
            return std::tuple(!move.damages() || target.side == Side::Enemies,
                              isSetUp(move, board[member], target), -target.hp);
        });
    }

    /// An enemy does what it has shown or announced, or else any attack that it has been seen to
    /// make.
    Picks enemyGuess(const Board& board, Dice guess) const
    {
        Picks picks;
        for (const Slot enemy : board.upOn(Side::Enemies)) {
            const std::optional<Announcement> promised = board[enemy].announced();
            std::vector<Pick> attacks = legalPicks(m_rules, board, enemy);
            std::erase_if(attacks, [&](const Pick& pick) {
                const Move& move = m_rules[pick.move];
                return !move.damages() || move.aim == Aim::LastInOrder
                       || (pick.target
                           && (!board[*pick.target].up()
                               || board[*pick.target].side != Side::Party));
            });
            const std::uint64_t roll = guess.next();
            if (board.turn == m_board.turn && m_intents[enemy])
                picks[enemy] = m_intents[enemy];
            else if (promised && promised->turn == board.turnOf(enemy))
                picks[enemy] = promised->pick;
            else if (!attacks.empty())
                picks[enemy] = attacks[roll % attacks.size()];
        }
        return picks;
    }

    Score appraise(const Battle& battle) const
    {
        const Board& board = battle.board();
        Score score = mind::appraise(m_rules, board, Side::Party);
        // The appraisal counts HP so far from the last at half its worth.
        for (const Slot enemy : m_longHauls)
            score -= mind::fullHp * board[enemy].hp / board.averageMember().hp / 2;
        return board.splitter && board.result == Result::Victory ? score + won : score;
    }

    const Rulebook& m_rules;
    Board m_board;
    const Picks& m_intents;
    Dice& m_dice;
    Slots m_members; ///< In the order in which they will act.
    Slots m_longHauls;
    std::vector<Sample> m_samples;
    SlotMap<std::vector<Pick>> m_choices;
    SlotMap<std::vector<MoveId>> m_attacks;
    Picks m_assumed;
};

} // namespace

Picks planAhead(const Observation& seen, const Picks& intents, Dice& dice, const Thrift* thrift)
{
    return Planner(seen, intents, dice).plan(thrift);
}

} // namespace ratking::lab
