#include "core/mind/lookahead.h"

#include "core/battle/battle.h"
#include "core/battle/legality.h"
#include "core/mind/appraisal.h"

namespace ratking::mind {

using namespace battle;

namespace {

Picks merged(Picks picks, const Picks& more)
{
    for (std::size_t i = 0; i < maxEntities; ++i) {
        if (more.values[i])
            picks.values[i] = more.values[i];
    }
    return picks;
}

/// What the enemies are bound to do in the second turn: their promises, and the option's sequel.
Picks secondTurnOf(const Rulebook& rules, const Board& board, const Option& option)
{
    Picks picks;
    for (const Slot enemy : board.upOn(Side::Enemies)) {
        std::optional<Pick> pick;
        if (board[enemy].announced())
            pick = board[enemy].announced()->pick;
        else if (option.sequel && option.sequel->who == enemy)
            pick = option.sequel->pick;
        if (pick && !whyNotPick(rules, board, enemy, *pick))
            picks[enemy] = pick;
    }
    return picks;
}

} // namespace

Belief::Belief(Predictor from, const Board& seen, const Picks& lastTurn)
    : predictor(std::move(from)),
      board(predictor.asRemembered(seen)),
      hunches(predictor.hunches(board, lastTurn))
{
}

Lookahead::Lookahead(const Rulebook& rules, const Belief& belief, const Picks& settled, Trust trust,
                     int samples, Seed seed)
    : m_rules(rules),
      m_belief(belief),
      m_settled(settled),
      m_trust(std::move(trust))
{
    // Doubts are spread evenly, so that a habit held with 75% shapes three guesses in four.
    Dice dice(seed);
    const auto offset = static_cast<int>(dice.below(100));
    for (int i = 0; i < samples; ++i) {
        const int doubt = (i * 100 + offset) / samples;
        m_samples.push_back(
            {doubt, dice.next(), guess(belief.board, belief.hunches, doubt, dice.next())});
    }
}

Picks Lookahead::guess(const Board& board, std::vector<Hunch> hunches, int doubt, Seed seed)
{
    std::erase_if(hunches, [&](const Hunch& hunch) {
        return confidenceIn(hunch.habit) <= doubt || !m_trust(hunch.habit);
    });
    for (const Hunch& hunch : hunches) {
        if (std::ranges::find(m_habitsUsed, hunch.habit) == m_habitsUsed.end())
            m_habitsUsed.push_back(hunch.habit);
    }
    return guessPicks(m_rules, board, hunches, Dice(seed));
}

Score Lookahead::gainOf(Slot who, const Option& option)
{
    std::optional<Score>& ifItWaited = m_ifItWaited.at(option.turns - 1);
    if (!ifItWaited)
        ifItWaited = outcomeOf(m_settled, {.turns = option.turns});
    Picks now = m_settled;
    now[who] = option.pick;
    if (option.partner)
        now[option.partner->who] = option.partner->pick;
    return (outcomeOf(now, option) - *ifItWaited) / (option.actions * std::ssize(m_samples));
}

Score Lookahead::outcomeOf(const Picks& now, const Option& option)
{
    Score sum = 0;
    for (const Sample& sample : m_samples) {
        Dice dice(sample.seed);
        Battle imagined(m_rules, m_belief.board, Luck(Dice(dice.next())));
        imagined.resolveRound(merged(sample.party, now));
        if (option.turns > 1 && !imagined.over()) {
            imagined.beginTurn(m_belief.board.handicap);
            const Board& board = imagined.board();
            const Picks party = guess(board, m_belief.predictor.hunches(board, sample.party),
                                      sample.doubt, dice.next());
            imagined.resolveRound(merged(party, secondTurnOf(m_rules, board, option)));
        }
        sum += appraise(m_rules, imagined.board(), Side::Enemies);
        m_turnsImagined += option.turns;
    }
    return sum;
}

} // namespace ratking::mind
