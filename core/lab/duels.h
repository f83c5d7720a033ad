#pragma once

#include "core/duel/match.h"

#include <span>

namespace ratking::lab {

/// Plays the party's side of a match through the commands that a player has.
class DuelHand {
public:
    DuelHand(const duel::Skill& skill, Dice dice);

    /// For a match that is not over.
    duel::Command next(const duel::Match& match);

private:
    duel::Mind m_mind;
    std::optional<duel::Order> m_order;
};

/// How a run of duels went.
struct DuelTally {
    int wins = 0;
    int draws = 0;
    std::vector<battle::Ticks> lengths; ///< Shortest first.

    /// There must have been a duel.
    double medianSeconds() const;
};

/// The party's five, with its first abilities, against each of `rivals` in turn. Its mind is of
/// `strength`, or else as strong as the rival's.
DuelTally playDuels(const duel::Rules& rules, std::span<const duel::Rival* const> rivals,
                    std::optional<duel::Strength> strength, int duels, Seed seed);

} // namespace ratking::lab
