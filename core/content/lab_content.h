#pragma once

#include "core/battle/setup.h"

namespace ratking::content {

/// One turn in which the enemies' picks are known. Its texts are "puzzle.<id>.name", "goal" and
/// "hint".
struct Puzzle {
    std::string id;
    int rank = 0;
    battle::Scenario scenario; ///< Its one turn holds the enemies' picks.
    battle::Slots fallen;      ///< Who must not be up as the turn ends.
    battle::Slots standing;    ///< Who must be, or be about to rise from Fake Death.
    Location where;
};

/// What the Battle Lab and versus lend to somebody who has met nothing yet. An id that a mod has
/// taken away is passed over.
struct PracticeKit {
    std::vector<std::string> members;
    std::vector<std::string> enemies;
    std::vector<std::string> orbs;
    std::vector<std::string> gear;
    std::string versusOrb; ///< Everyone in versus has it, undrafted.
    std::string backdrop;
};

struct LabContent {
    PracticeKit kit;
    std::vector<Puzzle> puzzles; ///< The easiest first.
};

} // namespace ratking::content
