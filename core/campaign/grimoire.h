#pragma once

#include "core/battle/ledger.h"
#include "core/battle/rulebook.h"

#include <set>
#include <string>

namespace ratking::campaign {

/// The ids of the spells that the party has cast, and of the secret words that it has learned.
using Grimoire = std::set<std::string, std::less<>>;

/// The stone that a member brings into a battle.
battle::Stone stoneFrom(const Grimoire& grimoire, const battle::Rulebook& rules);

/// The grimoire, with the spells that the party casts in `ledger`. `roles` are by slot.
Grimoire withSpellsCast(Grimoire grimoire, const battle::Rulebook& rules,
                        const battle::Ledger& ledger, const std::vector<battle::Role>& roles);

} // namespace ratking::campaign
