#pragma once

#include "core/lab/acquaintance.h"

namespace ratking::lab {

/// Two people take orbs in turn from one pool, for two teams that have the same numbers. Equal
/// speeds go to the party, so the other side has the first pick; then each has two at a time.
class VersusDraft {
public:
    /// Nothing if too little has been met for a match, which only a mod can bring about.
    static std::optional<VersusDraft> deal(const Acquaintance& met, Seed seed);

    /// The orbs that were dealt, the taken ones too.
    const std::vector<battle::MoveId>& pool() const { return m_pool; }
    /// Whom the next orb goes to. None once the draft is over.
    std::optional<battle::Slot> receiver() const;
    std::optional<battle::Slot> holderOf(battle::MoveId orb) const;

    /// These two are false if refused, which changes nothing.
    bool take(battle::MoveId orb);
    bool putBack();

    /// The teams as they stand, the party's first.
    battle::Setup setup() const;

private:
    VersusDraft() = default;
    battle::Slot receiverOf(std::size_t pick) const;

    const battle::Rulebook* m_rules = nullptr;
    battle::Setup m_bare; ///< With no drafted orbs.
    std::vector<battle::MoveId> m_pool;
    std::vector<battle::MoveId> m_taken;
    std::size_t m_orbsEach = 0;
};

} // namespace ratking::lab
