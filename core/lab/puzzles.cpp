#include "core/lab/puzzles.h"

#include "core/battle/battle.h"
#include "core/battle/legality.h"
#include "core/lab/scenario_run.h"

namespace ratking::lab {

using namespace battle;

bool solves(const content::Puzzle& puzzle, const Board& board)
{
    const auto stands = [&](Slot who) { return board[who].up() || board[who].revival.has_value(); };
    return board.result != Result::Defeat && std::ranges::none_of(puzzle.fallen, stands)
           && std::ranges::all_of(puzzle.standing, stands);
}

std::optional<PuzzleSearch> search(const content::Puzzle& puzzle, const Rulebook& rules,
                                   Diagnostics& problems)
{
    constexpr std::size_t mostWays = 100'000;
    if (const auto foul = runScenario(rules, puzzle.scenario).foul) {
        problems.push_back(diagnose(*foul, rules, puzzle.scenario));
        return std::nullopt;
    }
    Battle start(rules, openingBoard(rules, puzzle.scenario.setup), puzzle.scenario.setup.luck);
    start.beginTurn();

    std::vector<Picks> ways(1);
    for (const Scenario::Order& order : puzzle.scenario.turns.front()) {
        if (start.board()[order.who].side == Side::Enemies)
            ways.front()[order.who] = order.pick;
    }
    for (const Slot member : start.board().upOn(Side::Party)) {
        const std::vector<Pick> picks = legalPicks(rules, start.board(), member);
        if (ways.size() * picks.size() > mostWays) {
            problems.push_back(
                {puzzle.where,
                 RK_PHRASE("Puzzle", "there are more than %1 ways to pick").arg(mostWays)});
            return std::nullopt;
        }
        std::vector<Picks> longer;
        for (const Pick& pick : picks) {
            for (const Picks& way : ways)
                longer.emplace_back(way)[member] = pick;
        }
        if (!longer.empty())
            ways = std::move(longer);
    }

    PuzzleSearch found{static_cast<int>(ways.size())};
    for (const Picks& way : ways) {
        Battle tried = start;
        tried.resolveTurn(way);
        if (solves(puzzle, tried.board()))
            found.solutions.push_back(way);
    }
    return found;
}

void prove(const content::Puzzle& puzzle, const Rulebook& rules, Diagnostics& problems)
{
    const std::optional<PuzzleSearch> found = search(puzzle, rules, problems);
    if (found && (found->solutions.empty() || std::ssize(found->solutions) * 4 > found->ways))
        problems.push_back(
            {puzzle.where, RK_PHRASE("Puzzle", "%1 of the %2 ways to pick solve this puzzle; at "
                                               "least one must, and at most a quarter")
                               .arg(found->solutions.size())
                               .arg(found->ways)});
}

} // namespace ratking::lab
