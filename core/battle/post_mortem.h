#pragma once

#include "core/battle/creature.h"
#include "core/battle/ledger.h"

namespace ratking::battle {

/// The few facts that most decided a battle against the party.
struct PostMortem {
    /// Where damage came from: somebody's move, somebody's passive, or a status.
    struct Source {
        std::optional<Slot> who;
        std::optional<MoveId> move;
        std::optional<PassiveId> passive;
        std::optional<Status> ailment;

        auto operator<=>(const Source&) const = default;
    };
    struct Fall {
        Slot who;
        int turn;
        Source source;
        int blow;
        bool died;
    };

    std::optional<Source> worst; ///< What did the party the most damage.
    int worstDamage = 0;
    int allDamage = 0;
    std::optional<Fall> fall; ///< A death if there was one, or else the first to go down.
    bool outOfTurns = false;
    bool gaveUp = false;
    int movesLost = 0; ///< The party's, by failing or to a status.
    EnumMap<Side, int> detonations;
};

/// `roles` are by slot.
PostMortem postMortem(const Ledger& ledger, const std::vector<Role>& roles);

} // namespace ratking::battle
