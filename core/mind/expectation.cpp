#include "core/mind/expectation.h"

#include "core/battle/setup.h"
#include "core/mind/prediction.h"
#include "core/mind/reading.h"
#include "core/mind/weighted_choice.h"

namespace ratking::mind {

using namespace battle;

namespace {

/// However long the record is, it weighs as much as so many turns of this battle. Otherwise one
/// change of move would go on surprising it to the end.
constexpr Score recordAsTurns = 4;
constexpr Score oneTurn = 1000;
/// From this confidence on, a habit of the present situation comes before any favourite.
constexpr int sure = 60;

Answers usualIn(const Tally& tally, const std::string& member)
{
    const auto found = tally.find({member, Cue::Usually});
    return found == tally.end() ? Answers{} : found->second;
}

/// An orb that has not been seen in this battle is taken to be still carried.
bool seemsPossible(const Rulebook& rules, Board board, Slot member, MoveId move)
{
    const Access access = rules[move].access;
    if (!board[member].orbFor(move) && (access == Access::Orb || access == Access::Basic)) {
        board[member].orbs.clear();
        board[member].orbs.push_back(fullOrb(rules, move));
    }
    return !sensiblePicks(rules, board, member, move).empty();
}

} // namespace

std::vector<MoveId> expectedOf(Slot member, const Observation& seen, const Log& log, Slot seer,
                               MemoryTier tier)
{
    const Rulebook& rules = seen.rules();
    const Board& board = seen.estimate();
    if (board[member].charging)
        return {board[member].charging->move};

    const Tally record = log.recall(tier, seer);
    const Answers ever = usualIn(record, log.cast()[member]);
    Answers lately =
        usualIn(log.recall(std::min(tier, MemoryTier::Battle), seer), log.cast()[member]);
    std::multimap<Score, MoveId, std::greater<>> ranked;
    for (const auto& [id, times] : ever.times) {
        const std::optional<MoveId> move = rules.findMove(id);
        if (move && seemsPossible(rules, board, member, *move))
            ranked.emplace(oneTurn * recordAsTurns * times / std::max(1, ever.chances)
                               + oneTurn * lately.times[id],
                           *move);
    }

    std::vector<MoveId> moves;
    const Predictor predictor(rules, log.cast(), record);
    for (const Hunch& hunch : predictor.hunches(predictor.asRemembered(board), log.lastTurn())) {
        const Habit& habit = hunch.habit;
        if (habit.who == member && habit.move && habit.cue != Cue::Usually
            && confidenceIn(habit) >= sure)
            moves.push_back(*habit.move);
    }
    for (const auto& [weight, move] : ranked) {
        if (std::ranges::count(moves, move) == 0)
            moves.push_back(move);
    }
    return moves;
}

} // namespace ratking::mind
