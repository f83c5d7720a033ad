#pragma once

#include "core/battle/board.h"

// Which passives hold for an entity, and what they say.
namespace ratking::battle {

/// How many times the entity's amplifiers make a passive that holds for it count.
std::size_t timesCounted(const Rulebook& rules, const Entity& entity, const Passive& passive);

template <typename Visit>
void forEachIn(const Holdings& holdings, const Rulebook& rules, const Entity& entity, Visit& visit)
{
    for (const Held& held : holdings) {
        for (std::size_t n = timesCounted(rules, entity, rules[held.passive]); n > 0; --n)
            visit(held.passive);
    }
}

/// Visits the entity's own passives, each as many times as it counts.
template <typename Visit>
void forEachOwnPassive(const Rulebook& rules, const Entity& entity, Visit visit)
{
    forEachIn(entity.passives, rules, entity, visit);
}

/// The same, followed by a boss's, its side's hazards and the weather.
template <typename Visit>
void forEachPassive(const Rulebook& rules, const Board& board, Slot who, Visit visit)
{
    const Entity& entity = board[who];
    forEachIn(entity.passives, rules, entity, visit);
    if (entity.boss)
        std::ranges::for_each(rules.bossPassives, visit);
    forEachIn(board.field.hazards[entity.side], rules, entity, visit);
    forEachIn(board.field.weather, rules, entity, visit);
}

/// The same as a list, for whoever changes the board while going through them.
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
