#pragma once

#include "core/content/content.h"
#include "core/content/script_interface.h"

namespace ratking::content {

/// What an id may be the id of.
enum class Kind : std::uint8_t {
    Node,
    Encounter,
    Move,
    Orb,
    Word,
    Gear,
    Member,
    Fighter,
    NamedEnemy,
    Goal,
    Speaker,
    Flag,
    Key,
    Recap,
    Clue,
    Obstacle,
    Performer, ///< A member, or a person or enemy of some room.
    Place,     ///< A member, or a piece of some room.
};

/// Reports an id that is given and names nothing of that kind, and suggests the nearest.
void checkId(const world::Reference& reference, Kind kind, const Content& content,
             Diagnostics& problems);

/// Reports whatever a chapter, room or script names that does not exist.
void checkReferences(const Content& content, Diagnostics& problems);

/// The nodes that a piece may run. Those that it was not given are empty.
std::vector<world::Reference> nodesOf(const world::Piece& piece);
/// The flags that a room's pieces depend on.
std::vector<world::Reference> flagsOf(const world::Room& room);

struct PlacedDirection : Direction {
    Location where;
};
/// A node's commands. Those with expressions in them can be understood only in play, and are left
/// out.
std::vector<PlacedDirection> directionsOf(const story::Node& node, const Content& content,
                                          Diagnostics& problems);

} // namespace ratking::content
