#pragma once

#include "core/battle/board.h"
#include "core/content/definitions.h"

namespace ratking::content {

/// Moves, passives and enemies name each other, so every id is declared before any is loaded.
/// These two report nothing: loading the file will.
void declarePassives(const Definitions& file, battle::Rulebook& rules);
void declareCreatures(const Definitions& file, battle::Rulebook& rules);

/// Fills in a file's declared gear and other passives, and files "passive.<id>.name" and
/// "passive.<id>.flavour".
void loadPassives(const Definitions& file, battle::Rulebook& rules, TextTable& texts,
                  Diagnostics& problems);

/// One passive's keys, but for its texts. With no `kind` it keeps the one that it has.
void readPassive(Fields& fields, const battle::Rulebook& rules, battle::Passive& passive);

/// Adds a list of passives of one kind to those that an entity brings, without repeats.
void readBrought(const Field& list, battle::PassiveKind kind, const battle::Rulebook& rules,
                 std::vector<battle::PassiveId>& brought);

} // namespace ratking::content
