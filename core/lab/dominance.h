#pragma once

#include "core/lab/league.h"
#include "core/lab/nerf.h"

namespace ratking::lab {

/// A loadout comes close to the best if it scores less than so many points under them.
inline constexpr int closeMargin = 10;

/// The least that ends a dominance.
struct Nerf {
    std::string part;
    /// None if it keeps its numbers, or no change to them is enough. Then it must be found later,
    /// or meet enemies who answer it.
    std::vector<Change> changes;
    int score = 0; ///< Of the loadouts that hold it, afterwards.
};

/// A move, a piece of gear or a pair that nearly all of the best loadouts hold, and without which
/// none comes close.
struct Dominance {
    Parts parts;
    int scoreWith = 0;    ///< The mean of the best that hold it.
    int scoreWithout = 0; ///< The highest that was found.
    Nerf nerf;
};

/// Looks into each part that four in five of `best` hold, by trying them without it, and finds the
/// smallest nerf for those that prove dominant. `best` have had so many `tries` at every encounter.
std::vector<Dominance> findDominance(League& league, const Dealer& dealer, const Contenders& best,
                                     int tries);

} // namespace ratking::lab
