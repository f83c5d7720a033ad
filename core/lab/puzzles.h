#pragma once

#include "core/content/content.h"

namespace ratking::lab {

/// Whether the board, as the puzzle's turn leaves it, meets the goal.
bool solves(const content::Puzzle& puzzle, const battle::Board& board);

/// Every way in which the party could pick, played out on the real pipeline.
struct PuzzleSearch {
    int ways = 0;
    std::vector<battle::Picks> solutions;
};

/// Nothing, and a report, if an enemy's pick is forbidden or there are too many ways to try.
std::optional<PuzzleSearch> search(const content::Puzzle& puzzle, const battle::Rulebook& rules,
                                   Diagnostics& problems);

/// Reports a puzzle that cannot be solved, or that more than a quarter of all picks solve.
void prove(const content::Puzzle& puzzle, const battle::Rulebook& rules, Diagnostics& problems);

} // namespace ratking::lab
