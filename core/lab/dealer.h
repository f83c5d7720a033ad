#pragma once

#include "core/campaign/state.h"

#include <span>

namespace ratking::lab {

/// The ids of orbs, of gear, or of both.
using Parts = std::set<std::string, std::less<>>;

Parts orbsOf(const campaign::Loadout& loadout);
Parts partsOf(const campaign::Loadout& loadout);

/// Whether the two share under half of their orbs.
bool areDistinct(const campaign::Loadout& one, const campaign::Loadout& other);

/// Makes up loadouts for the balance search. It chooses which parts are taken and who sits out,
/// and the planner's packing decides who holds what.
class Dealer {
public:
    /// `party` has all that there is to choose from in its bag. Both must outlive this.
    Dealer(const content::Content& content, const campaign::State& party, Seed seed);

    /// One that has as little in common with `others` as it can, and an attack for everyone.
    campaign::Loadout apartFrom(const std::vector<campaign::Loadout>& others);
    /// What the two agree on, some of the rest of each, and one new part.
    campaign::Loadout childOf(const campaign::Loadout& one, const campaign::Loadout& other);
    /// The same, with whatever the planner likes best in place of `dropped`.
    campaign::Loadout without(const campaign::Loadout& loadout, const Parts& dropped) const;

private:
    using Pile = std::vector<std::string>;

    Pile shuffled(Pile pile);
    int crowdingOf(std::span<const std::string> hand, const std::vector<Parts>& others) const;
    campaign::Loadout shareOut(const Parts& parts, const campaign::Loadout& seating,
                               const campaign::Loadout& kept = {}) const;
    std::size_t roomForOrbs(const campaign::Loadout& seating) const;

    const content::Content& m_content;
    const campaign::State& m_party;
    Dice m_dice;
    Pile m_orbs;
    Parts m_attacks; ///< Those of the orbs that last.
    std::size_t m_fighters;
};

} // namespace ratking::lab
