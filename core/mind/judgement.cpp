#include "core/mind/judgement.h"

namespace ratking::mind {

using namespace battle;

namespace {

constexpr int mostSamples = 4;
/// Waiting is imagined once for one turn and once for two, to measure the options against.
constexpr int costOfWaiting = 3;

/// Drops options until one sample of each fits the allowance, and gives that cost. Each move keeps
/// one target before any keeps two; which ones is left to the dice.
int thinOut(std::vector<Option>& options, int allowance, Dice& dice)
{
    for (std::size_t left = options.size(); left > 1; --left)
        std::swap(options[left - 1], options[dice.below(left)]);
    std::map<std::pair<Scheme, MoveId>, int> alike;
    std::multimap<int, Option> byRank;
    for (const Option& option : options)
        byRank.emplace(alike[{option.scheme, option.pick.move}]++, option);

    options.clear();
    int cost = costOfWaiting;
    for (const auto& [rank, option] : byRank) {
        if (cost + option.turns > allowance && !options.empty())
            break;
        cost += option.turns;
        options.push_back(option);
    }
    return cost;
}

} // namespace

Judgement::Judgement(const Rulebook& rules, const Belief& belief, const Picks& settled, Slot who,
                     const Temperament& temperament)
    : m_rules(rules),
      m_belief(belief),
      m_settled(settled),
      m_who(who),
      m_temperament(temperament)
{
}

Judgement::Verdict Judgement::decide(std::vector<Option> options, int allowance, Dice& dice)
{
    if (options.size() == 1)
        return {{std::move(options)}};
    // A third each: to choose, to see what it would choose if it predicted nothing, and to say why.
    const int third = allowance / 3;
    const int samples = std::clamp(third / thinOut(options, third, dice), 1, mostSamples);
    m_seed = dice.next();

    Lookahead informed = lookahead([](const Habit&) { return true; }, samples);
    const std::vector<Score> scores = scoresOf(options, informed);
    Dice sameRoll = dice;
    const std::size_t chosen = chooseWeighted(scores, dice);
    Verdict verdict{{options, scores, chosen, informed.habitsUsed()}};
    if (informed.habitsUsed().empty())
        return verdict;

    Lookahead blind = lookahead([](const Habit&) { return false; }, samples);
    const std::vector<Score> blindScores = scoresOf(options, blind);
    const std::size_t otherwise = chooseWeighted(blindScores, sameRoll);
    // A pick that was about as likely anyway has been changed by the roll, not by a prediction.
    if (options[otherwise].pick != options[chosen].pick
        && oddsOf(scores, chosen) >= 2 * oddsOf(blindScores, chosen))
        verdict.noticed =
            mostTelling(informed.habitsUsed(), options[chosen], options[otherwise], third);
    return verdict;
}

Lookahead Judgement::lookahead(Lookahead::Trust trust, int samples) const
{
    return {m_rules, m_belief, m_settled, std::move(trust), samples, m_seed};
}

std::vector<Score> Judgement::scoresOf(const std::vector<Option>& options, Lookahead& future)
{
    std::vector<Score> scores;
    scores.reserve(options.size());
    for (const Option& option : options)
        scores.push_back(m_temperament.scoreOf(option.pick.move, future.gainOf(m_who, option)));
    m_turnsImagined += future.turnsImagined();
    return scores;
}

/// The habit without which the chosen option would lead the other by least.
Habit Judgement::mostTelling(std::vector<Habit> habits, const Option& chosen,
                             const Option& otherwise, int allowance)
{
    // Where two count the same, "always" is the duller thing to say, so it goes last.
    std::ranges::stable_sort(habits, {}, [](const Habit& habit) {
        return std::pair(habit.cue == Cue::Usually, -confidenceIn(habit));
    });
    const int cost = chosen.turns + otherwise.turns
                     + (chosen.turns == otherwise.turns ? chosen.turns : costOfWaiting);
    habits.resize(std::clamp<std::size_t>(allowance / cost, 1, habits.size()));
    if (habits.size() == 1)
        return habits.front();
    const int samples = std::min(allowance / cost / static_cast<int>(habits.size()), mostSamples);

    std::vector<Score> leads;
    for (const Habit& doubted : habits) {
        Lookahead without =
            lookahead([&](const Habit& other) { return other != doubted; }, samples);
        leads.push_back(without.gainOf(m_who, chosen) - without.gainOf(m_who, otherwise));
        m_turnsImagined += without.turnsImagined();
    }
    return habits[std::ranges::min_element(leads) - leads.begin()];
}

} // namespace ratking::mind
