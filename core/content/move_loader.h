#pragma once

#include "core/battle/board.h"
#include "core/content/definitions.h"

namespace ratking::content {

/// Adds a file's moves to the rulebook, and files "move.<id>.name" and "move.<id>.flavour".
void loadMoves(const Definitions& file, battle::Rulebook& rules, TextTable& texts,
               Diagnostics& problems);

/// All of a move but its id and its access, which must be set.
void readMove(Fields& fields, const battle::Rulebook& rules, TextTable& texts, battle::Move& move);

/// The move with this id, or a report at `field` that there is none.
std::optional<battle::MoveId> moveNamed(const std::string& id, const Field& field,
                                        const battle::Rulebook& rules);

/// A list of move ids, without repeats. Reports one too long for an entity that has `others` too.
std::vector<battle::MoveId> readMoveList(const Field& list, const battle::Rulebook& rules,
                                         std::size_t others);

/// The keys hp, ap, attack, defense and speed.
battle::BaseStats readBaseStats(Fields& fields);

} // namespace ratking::content
