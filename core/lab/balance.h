#pragma once

#include "core/lab/dominance.h"

namespace ratking::lab {

/// What a search comes to.
struct Findings {
    /// Every loadout that was tried: first those that met all the encounters, the best first.
    std::vector<Contender> contenders;
    /// Places among them of viable ones, of which no two share half of their orbs.
    std::vector<std::size_t> distinct;
    std::vector<Dominance> dominant;
    Parts unused; ///< The orbs that no good loadout used: none that is viable and comes close.
};

/// The party by a chapter's end against its encounters. Nothing, if it has none.
std::optional<Ground> groundOf(const content::Content& content, std::string_view chapter);

/// Searches the loadouts, and nerfs what dominates them. The battles fought grow with `effort`,
/// from 1. Which are asked for depends on nothing but the arguments and the outcomes so far.
Findings searchLoadouts(const content::Content& content, const Ground& ground, Seed seed,
                        int effort, const Referee& referee);

} // namespace ratking::lab
