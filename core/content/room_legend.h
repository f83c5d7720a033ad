#pragma once

#include "core/content/fields.h"
#include "core/world/piece.h"

namespace ratking::content {

/// What one letter of a room's grid stands for.
struct LegendEntry {
    std::string letter;
    Location where;
    std::optional<world::Piece> piece; ///< Without its cells. Nothing if its kind is not known.
    int width = 1;                     ///< Of each copy of scenery.
    int depth = 1;
};

/// Reads one line of the `[legend]` table, and files the piece's name.
/// A patrol's route is left as it is written.
LegendEntry readLegendEntry(const Field& entry, const std::string& roomId, TextTable& texts);

/// Reads the name of a script's node, if one is given.
world::Reference readNode(const Field& field);
/// Reads the id of some other content, if one is given.
world::Reference readReference(const Field& field);

} // namespace ratking::content
