#pragma once

#include "core/lab/detours.h"

namespace ratking::lab {

struct DeadEndReport {
    struct DeadEnd {
        std::optional<Detour> after; ///< Nothing if the bot was only making for the ending.
        std::string room;            ///< Where it gave up.
        Diagnostics faults;
        std::string save; ///< Of the game as it was then.
    };

    std::vector<DeadEnd> deadEnds;
    std::map<Detour::Kind, int> taken;
    std::vector<Detour> inVain;          ///< Begun, but they came to nothing.
    std::vector<std::string> notOffered; ///< The lines of the answers that never came up.
};

/// A bot plays the whole campaign on easy. From wherever a detour is first open, a copy of the game
/// takes it and is played on to the ending, or to a landmark. Of the detours, one in `oneIn` is
/// taken, as the seed has it.
DeadEndReport searchForDeadEnds(const content::Content& content, Seed seed, int oneIn);

} // namespace ratking::lab
