#include "core/mind/prediction.h"

#include "core/battle/legality.h"
#include "core/battle/setup.h"
#include "core/mind/reading.h"

namespace ratking::mind {

using namespace battle;

namespace {

/// Counted as times that the habit did not hold, so that once is never proof.
constexpr int benefitOfTheDoubt = 2;

void keepSurer(std::optional<Hunch>& kept, const std::optional<Hunch>& rival)
{
    if (rival && (!kept || confidenceIn(rival->habit) > confidenceIn(kept->habit)))
        kept = rival;
}

bool holdsMoreOftenThanNot(const Habit& habit)
{
    return habit.times > habit.chances - habit.times;
}

std::optional<Pick> guessFor(const Rulebook& rules, const Board& board, Slot who,
                             const std::vector<Hunch>& held, Dice dice)
{
    const auto expected =
        std::ranges::find_if(held, [](const Hunch& hunch) { return hunch.habit.move.has_value(); });
    std::vector<MoveId> known;
    for (const Orb& orb : board[who].orbs) {
        if (expected == held.end() || expected->habit.move == orb.move)
            known.push_back(orb.move);
    }
    const std::uint64_t moveRoll = dice.next();
    std::vector<Pick> picks;
    for (std::size_t i = 0; i < known.size() && picks.empty(); ++i)
        picks =
            sensiblePicks(rules, board, who, known[(moveRoll % known.size() + i) % known.size()]);
    if (picks.empty())
        return std::nullopt;

    for (const Hunch& hunch : held) {
        const Pick aimed{picks.front().move, hunch.subject};
        if (std::ranges::find(picks, aimed) != picks.end())
            return aimed;
    }
    return picks[dice.below(picks.size())];
}

} // namespace

int confidenceIn(const Habit& habit)
{
    return static_cast<int>(std::int64_t{100} * habit.times / (habit.chances + benefitOfTheDoubt));
}

Predictor::Predictor(const Rulebook& rules, const Cast& cast, Tally tally)
    : m_rules(rules),
      m_cast(cast),
      m_tally(std::move(tally))
{
}

const Answers* Predictor::answersTo(const Situation& situation) const
{
    const auto found = m_tally.find(situation);
    return found == m_tally.end() ? nullptr : &found->second;
}

Board Predictor::asRemembered(Board board) const
{
    for (const Slot who : board.slotsOf(Side::Party)) {
        const Answers* used = answersTo({m_cast[who], Cue::Usually});
        auto& orbs = board[who].orbs;
        // An orb whose effect is still to come is in plain sight, however short the memory.
        orbs.eraseIf([&](const Orb& orb) {
            const bool charged = board[who].charging && board[who].charging->move == orb.move;
            return orb.aftermathTurns == 0 && !charged
                   && !(used && used->times.contains(m_rules[orb.move].id));
        });
        if (!used)
            continue;
        for (const auto& [id, times] : used->times) {
            const std::optional<MoveId> move = m_rules.findMove(id);
            // Anyone can see which of the facets' moves she has now.
            if (move && !board[who].orbFor(*move) && !orbs.full()
                && m_rules[*move].access != Access::Facet)
                orbs.push_back(fullOrb(m_rules, *move));
        }
    }
    return board;
}

std::vector<Hunch> Predictor::hunches(const Board& board, const Picks& lastTurn) const
{
    std::vector<Hunch> all;
    for (const Slot who : board.upOn(Side::Party)) {
        std::optional<Hunch> special;
        std::optional<Hunch> usual;
        EnumMap<Side, std::optional<Hunch>> aims;
        for (const Prompt& prompt : promptsFor(m_rules, board, m_cast, lastTurn, who)) {
            if (isAboutAim(prompt.situation.cue))
                keepSurer(aims[board[*prompt.subject].side], aimHunch(who, prompt));
            else if (prompt.situation.cue == Cue::Usually)
                usual = moveHunch(board, who, prompt);
            else if (const auto hunch = moveHunch(board, who, prompt);
                     hunch && standsOut(hunch->habit))
                keepSurer(special, hunch);
        }
        for (const auto& hunch : {special, usual, aims[Side::Enemies], aims[Side::Party]}) {
            if (hunch)
                all.push_back(*hunch);
        }
    }
    return all;
}

std::optional<Hunch> Predictor::moveHunch(const Board& board, Slot who, const Prompt& prompt) const
{
    const Situation& situation = prompt.situation;
    const Answers* answers = answersTo(situation);
    if (!answers)
        return std::nullopt;

    Habit habit{.who = who, .cue = situation.cue, .below = situation.below};
    habit.chances = answers->chances;
    for (const Orb& orb : board[who].orbs) {
        const Move& move = m_rules[orb.move];
        const auto counted = answers->times.find(move.id);
        if (counted != answers->times.end() && counted->second > habit.times
            && (situation.cue != Cue::Primed
                || move.detonates == board[*prompt.subject].prime->type)
            && !whyNotPickAtAll(m_rules, board, who, orb.move)) {
            habit.move = orb.move;
            habit.times = counted->second;
        }
    }
    if (!holdsMoreOftenThanNot(habit))
        return std::nullopt;
    if (situation.cue == Cue::Primed || situation.cue == Cue::After)
        habit.after = m_rules.findMove(situation.about);
    else if (!situation.about.empty())
        habit.about = prompt.subject;
    return Hunch{habit, prompt.subject};
}

std::optional<Hunch> Predictor::aimHunch(Slot who, const Prompt& prompt) const
{
    const Answers* answers = answersTo(prompt.situation);
    if (!answers)
        return std::nullopt;
    Habit habit{.who = who, .cue = prompt.situation.cue, .chances = answers->chances};
    for (const auto& [move, times] : answers->times)
        habit.times += std::min(times, habit.chances - habit.times);
    if (habit.cue == Cue::Favourite)
        habit.about = prompt.subject;
    return holdsMoreOftenThanNot(habit) ? std::optional(Hunch{habit, prompt.subject})
                                        : std::nullopt;
}

/// A situation explains a move only if the move is likelier there than it is anyway.
bool Predictor::standsOut(const Habit& habit) const
{
    const Answers* usual = answersTo({m_cast[habit.who], Cue::Usually});
    if (!usual || habit.cue == Cue::Primed)
        return true;
    const auto counted = usual->times.find(m_rules[*habit.move].id);
    return counted == usual->times.end()
           || std::int64_t{habit.times} * usual->chances
                  > std::int64_t{counted->second} * habit.chances;
}

Picks guessPicks(const Rulebook& rules, const Board& board, const std::vector<Hunch>& hunches,
                 Dice dice)
{
    Picks picks;
    for (const Slot who : board.slotsOf(Side::Party)) {
        const Dice own(dice.next());
        std::vector<Hunch> held;
        std::ranges::copy_if(hunches, std::back_inserter(held),
                             [&](const Hunch& hunch) { return hunch.habit.who == who; });
        picks[who] = guessFor(rules, board, who, held, own);
    }
    return picks;
}

} // namespace ratking::mind
