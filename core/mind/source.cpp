#include "core/mind/source.h"

#include "core/battle/legality.h"
#include "core/mind/judgement.h"
#include "core/mind/reading.h"

namespace ratking::mind {

using namespace battle;

namespace {

std::vector<Option> asOptions(const Rulebook& rules, const std::vector<Pick>& picks)
{
    std::vector<Option> options;
    options.reserve(picks.size());
    for (const Pick& pick : picks)
        options.push_back(aloneWith(rules, pick));
    return options;
}

/// One turn's thinking.
class Deliberation {
public:
    Deliberation(const Observation& seen, const SlotMap<Temperament>& temperaments, const Log& log,
                 const Latitude& latitude, Dice& dice)
        : m_rules(seen.rules()),
          m_board(seen.estimate()),
          m_temperaments(temperaments),
          m_log(log),
          m_latitude(latitude),
          m_dice(dice),
          m_order(seen.comingOrder()),
          m_enemies(m_order)
    {
        m_enemies.eraseIf([this](Slot slot) { return m_board[slot].side != Side::Enemies; });
        for (const Slot who : m_enemies) {
            for (const Orb& orb : m_board[who].orbs) {
                if (!temperaments[who].keepsForRoutine(orb.move))
                    std::ranges::copy(sensiblePicks(m_rules, m_board, who, orb.move),
                                      std::back_inserter(m_repertoire[who]));
            }
        }
        m_share = workBudget / std::max(1, static_cast<int>(m_enemies.size()));
        m_enemies.eraseIf([this](Slot slot) { return !m_board.isTurnOf(slot); });
    }

    Plan plan()
    {
        // Those who are bound pick first, so that the others can plan around them.
        for (const Slot who : m_enemies)
            settle(who, asOptions(m_rules, boundPicks(who)));
        for (const Slot who : m_enemies) {
            if (!m_plan.picks[who])
                settle(who, freeOptions(who));
        }
        for (const Slot who : m_enemies) {
            const std::vector<Option> promises = asOptions(m_rules, possiblePromises(who));
            if (!promises.empty())
                m_plan.announcements[who] =
                    judge(who, promises, {}, m_share / promiseShares).option().pick;
        }
        return m_plan;
    }

private:
    /// A promise gets this part of an enemy's share of the work.
    static constexpr int promiseShares = 5;

    void settle(Slot who, const std::vector<Option>& options)
    {
        if (options.empty())
            return;
        Judgement::Verdict verdict =
            judge(who, options, m_latitude.jointPlans ? m_plan.picks : Picks{},
                  m_share - m_share / promiseShares);
        const Option option = verdict.option();
        m_plan.reasoning[who] = std::move(verdict.reasoning);
        m_plan.picks[who] = option.pick;
        m_plan.schemes[who] = option.scheme;
        if (!m_board[who].threadless)
            m_plan.noticed[who] = verdict.noticed;
        if (option.partner) {
            m_plan.picks[option.partner->who] = option.partner->pick;
            m_plan.schemes[option.partner->who] = option.scheme;
        }
    }

    Judgement::Verdict judge(Slot who, const std::vector<Option>& options, const Picks& settled,
                             int allowance)
    {
        Judgement judgement(m_rules, beliefOf(who), settled, who, m_temperaments[who]);
        Judgement::Verdict verdict = judgement.decide(options, allowance, m_dice);
        m_plan.turnsImagined += judgement.turnsImagined();
        return verdict;
    }

    const Belief& beliefOf(Slot who)
    {
        const MemoryTier tier = m_latitude.memory.value_or(m_temperaments[who].memory);
        const std::pair window(tier, tier == MemoryTier::Kind ? m_log.cast()[who] : std::string());
        if (!m_beliefs.contains(window))
            m_beliefs.try_emplace(window, Predictor(m_rules, m_log.cast(), m_log.recall(tier, who)),
                                  m_board, m_log.lastTurn());
        return m_beliefs.at(window);
    }

    std::optional<MoveId> routineMove(Slot who, int turnsAhead) const
    {
        return m_temperaments[who].routineMove(m_board[who].phase,
                                               m_log.turnOfPhase(m_board, who) + turnsAhead);
    }

    /// The ways to make a charged move, keep a promise, or else follow the routine.
    std::vector<Pick> boundPicks(Slot who) const
    {
        if (m_board[who].charging)
            return {*m_board[who].charging};
        const std::optional<Announcement> promised = m_board[who].announced();
        if (promised && promised->turn > m_board.turnOf(who))
            return {}; // Under tempo, the party has yet to have a turn in which to answer it.
        if (promised && !whyNotPick(m_rules, m_board, who, promised->pick))
            return {promised->pick};
        const std::optional<MoveId> move = routineMove(who, 0);
        // Nobody could foresee a new phase, so a big move that opens one has had no warning.
        if (!move
            || (m_board[who].phase > 1 && m_log.turnOfPhase(m_board, who) == 1
                && m_temperaments[who].announces.contains(*move)))
            return {};
        return sensiblePicks(m_rules, m_board, who, *move);
    }

    std::vector<Option> freeOptions(Slot who)
    {
        const Belief& belief = beliefOf(who);
        const Briefing briefing{m_rules,
                                belief.board,
                                m_order,
                                m_plan.picks,
                                guessPicks(m_rules, belief.board, belief.hunches, m_dice),
                                m_repertoire};
        return m_latitude.jointPlans ? jointOptions(briefing, who, m_log.isShaken(who))
                                     : plainOptions(briefing, who);
    }

    /// Next turn's routine move if it is one to announce, or else a finishing blow.
    std::vector<Pick> possiblePromises(Slot who) const
    {
        const Temperament& temperament = m_temperaments[who];
        const std::optional<Pick>& now = m_plan.picks[who];
        if (now && m_rules[now->move].charges && !m_board[who].charging)
            return {};
        if (const auto held = m_board[who].announced(); held && held->turn > m_board.turnOf(who))
            return {};
        // A charge that is about to be made must not hide what could follow it.
        Board next = m_board;
        next[who].charging.reset();
        if (const std::optional<MoveId> move = routineMove(who, 1)) {
            return temperament.announces.contains(*move) ? sensiblePicks(m_rules, next, who, *move)
                                                         : std::vector<Pick>();
        }
        if (!temperament.finishes || !m_board.handicap.partyCanDie)
            return {};
        std::vector<Pick> blows = legalPicks(m_rules, next, who);
        std::erase_if(blows, [&](const Pick& blow) {
            return !finishes(blow) || temperament.keepsForRoutine(blow.move)
                   || isDoomed(*blow.target);
        });
        return blows;
    }

    bool finishes(const Pick& pick) const
    {
        return pick.target && m_rules[pick.move].damages() && !m_board[*pick.target].up()
               && m_board[*pick.target].home == Side::Party && !m_board[*pick.target].summoned;
    }

    bool isDoomed(Slot fallen) const
    {
        return std::ranges::any_of(m_board.upOn(Side::Enemies), [&](Slot slot) {
            const auto standing = m_board[slot].announced();
            return (m_plan.announcements[slot] && m_plan.announcements[slot]->target == fallen)
                   || (standing && standing->pick.target == fallen);
        });
    }

    const Rulebook& m_rules;
    const Board& m_board;
    const SlotMap<Temperament>& m_temperaments;
    const Log& m_log;
    Latitude m_latitude;
    Dice& m_dice;
    Slots m_order;
    Slots m_enemies; ///< Those who act in this turn, in order.
    int m_share = 0; ///< Of the work, for each.
    SlotMap<std::vector<Pick>> m_repertoire;
    std::map<std::pair<MemoryTier, std::string>, Belief> m_beliefs;
    Plan m_plan;
};

} // namespace

Plan planTurn(const Observation& seen, const SlotMap<Temperament>& temperaments, const Log& log,
              const Latitude& latitude, Dice& dice)
{
    return Deliberation(seen, temperaments, log, latitude, dice).plan();
}

} // namespace ratking::mind
