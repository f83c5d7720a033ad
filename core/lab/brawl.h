#pragma once

#include "core/battle/battle.h"
#include "core/battle/setup.h"

namespace ratking::lab {

/// What some brawls came to.
struct BrawlTally {
    std::int64_t battles = 0;
    std::int64_t actions = 0; ///< Moves that were made or failed; one on many targets counts once.
    /// A digest of every entry's kind, cause and damage. It stays while behaviour does.
    std::uint64_t signature = 0;
};

/// Battles of random legal play between random teams, on the real pipeline, for timing it.
class Brawls {
public:
    struct Size {
        std::size_t party = 2;
        std::size_t enemies = 2;
        std::size_t gear = 0; ///< Pieces for each, besides the basic moves and four orbs.
    };

    /// Makes up the teams. `rules` must outlive this.
    Brawls(const battle::Rulebook& rules, Size size, Seed seed);

    /// Sets up the next battle, and plays it out.
    void playNext();
    const BrawlTally& tally() const { return m_tally; }
    battle::Board openingBoard() const;
    /// How many an action reaches on average, in so many battles. It plays them on a copy.
    double targetsPerAction(int battles) const;

private:
    battle::Combatant madeUp(battle::Side side, std::size_t gear);
    void count(const battle::Ledger& ledger);

    const battle::Rulebook& m_rules;
    Dice m_dice;
    std::vector<battle::Setup> m_setups;
    battle::Battle m_battle;
    BrawlTally m_tally;
};

} // namespace ratking::lab
