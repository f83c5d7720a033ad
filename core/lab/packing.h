#pragma once

#include "core/campaign/arrangement.h"

namespace ratking::lab {

/// What the planner would give the fighters of all that the party owns, round the orbs that each
/// has in `kept`.
campaign::Loadout packed(const campaign::State& state, const content::Content& content,
                         const campaign::Loadout& kept = {});

/// The swaps, in order, by which the fighters come to hold what the planner would choose for them.
std::deque<campaign::SwapKit> repack(campaign::State state, const content::Content& content);

/// What a player does with an orb that a member is given and has no room for: it takes the place of
/// the one that they have used least. Nothing, if it is not in the bag.
std::optional<campaign::SwapKit> tryOut(const campaign::State& state, const std::string& member,
                                        const std::string& orb);

/// What a player does whose leader keeps losing: she takes back the orb that she has used most,
/// from whoever has it. Nothing, if she has it already.
std::optional<campaign::SwapKit> takeBack(const campaign::State& state);

} // namespace ratking::lab
