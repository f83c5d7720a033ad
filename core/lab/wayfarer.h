#pragma once

#include "core/lab/traveller.h"

namespace ratking::lab {

/// A Traveller who does what a stuck player would: thinks harder, rests, changes orbs, and takes
/// the way back or the transit lines. It takes the first answer to a new question, so that two of
/// its games differ only where they were made to.
class Wayfarer {
public:
    Wayfarer(Seed seed, Optional optional)
        : m_seed(seed),
          m_optional(optional),
          m_traveller(BotKind::Mash, seed, optional)
    {
    }

    /// Nothing once it has given up.
    std::optional<campaign::Command> next(const campaign::Playthrough& game);

private:
    std::optional<campaign::Command> afterDefeat(const campaign::Playthrough& game);
    std::optional<campaign::Command> whenLost(const campaign::Playthrough& game);

    Seed m_seed;
    Optional m_optional;
    Traveller m_traveller;
    std::set<std::string> m_answered;
    content::ById<int> m_defeats; ///< By encounter.
    int m_timesLost = 0;
};

} // namespace ratking::lab
