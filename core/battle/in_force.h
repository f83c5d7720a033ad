#pragma once

#include "core/battle/board.h"

// Which passives hold for an entity, and what they say.
namespace ratking::battle {

/// The entity's own passives, each as many times as its amplifiers make it count.
std::vector<PassiveId> ownPassives(const Rulebook& rules, const Entity& entity);

/// The same, followed by a boss's, its side's hazards and the weather.
std::vector<PassiveId> passivesFor(const Rulebook& rules, const Board& board, Slot who);

/// The entity's mark that has this trait, if any.
const Held* markWith(const Rulebook& rules, const Entity& entity, Trait trait);

/// The passive that keeps this status off the entity, if any.
std::optional<PassiveId> immunityTo(const Rulebook& rules, const Board& board, Slot who,
                                    Status status);

/// Somebody who shows what it expects of its foes.
struct Seer {
    Slot who;
    std::size_t moves; ///< How many, of each foe.
};
/// The first who is up, on the other side from `watched`.
std::optional<Seer> seerOf(const Rulebook& rules, const Board& board, Slot watched);

/// True if there is no proviso.
bool isMet(const std::optional<Proviso>& proviso, const Entity& user, const Entity& target);

} // namespace ratking::battle
