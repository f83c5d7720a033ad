#pragma once

#include "core/base/diagnostic.h"
#include "core/world/route.h"

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace ratking::world {

/// The name of something defined elsewhere (a node, a room, a picture), and where it was written.
struct Reference {
    std::string id; ///< Empty if the author gave none.
    Location where;

    explicit operator bool() const { return !id.empty(); }
};

/// "$flag" or "not $flag".
struct Condition {
    std::string flag; ///< With its "$", as scripts write it.
    bool wanted = true;
    Location where;
};

/// A way in (an exit or an entrance) of some room.
struct Destination {
    Reference room;
    Reference wayIn;
};

/// Floor that the party can be put on.
struct Entrance {};

/// A gap in a wall, and also a way in.
struct Exit {
    /// Where the exit leads instead, while a condition holds.
    struct Detour {
        Condition when;
        Destination to;
    };

    /// How far along its wall the exit slides, as the party comes near.
    struct Recession {
        Direction toward = Direction::East;
        int cells = 0;
    };

    Destination to; ///< Empty if it leads onward through a nightmare that the seed put together.
    std::optional<Detour> instead;
    std::optional<Condition> needs;
    Reference locked; ///< The node to run while `needs` is unmet or the key is missing.
    Reference key;
    std::optional<Recession> recedes;
};

struct Rest {
    Reference talk;
};

struct Person {
    Reference puppet;
    Reference talk;
    bool thread = false;
};

struct Thing {
    Reference prop;
    Reference talk;
};

struct Scenery {
    Reference prop;
};

struct Patrol {
    Route route; ///< It ends where it began.
    Direction facing = Direction::South;
    int sight = 0; ///< In cells.
    Location where;
};

struct Enemy {
    Reference puppet;
    Reference encounter;
    Reference before;
    Reference after;
    std::optional<Patrol> patrol;
    bool thread = true; ///< As whoever it stands for has in the battle.
};

/// Floor that runs a node when the leader stands on it.
struct Trigger {
    Reference talk;
    bool repeats = false;
};

/// Floor that drops the party back at the way it came in.
struct Trapdoor {
    Reference talk; ///< After the first fall.
};

/// Lies on the floor until it is stepped on.
struct Key {
    Reference key;
    Reference talk;
};

/// Stands across the floor until it is unlocked.
struct Door {
    Reference key;
    Reference locked;
};

/// Holds one of its chapter's optional orbs or pieces of gear.
struct Cache {
    Reference prop; ///< Empty for the usual one.
    Reference talk;
};

/// A stop on the transit lines.
struct Station {
    Reference prop;
};

/// Floor with a name, for cutscenes.
struct Mark {};

/// Floor on which the room is exchanged for another, which looks the same from there.
struct Swap {
    Reference room;
};

using Role = std::variant<Entrance, Exit, Rest, Person, Thing, Scenery, Enemy, Trigger, Trapdoor,
                          Key, Door, Cache, Station, Mark, Swap>;

/// Something that a room's legend puts on its grid.
struct Piece {
    std::string id; ///< Unique in its room. Scenery and trapdoors have none.
    Role role;
    /// In reading order, and never empty. Except for a trigger's or a swap's, they fill a
    /// rectangle.
    std::vector<Cell> cells;
    std::optional<Condition> when;
    bool optional = false; ///< Off the main way.
    Location where;        ///< Of its first cell.

    template <typename Kind>
    const Kind* as() const
    {
        return std::get_if<Kind>(&role);
    }
    /// Whether it is any of these kinds.
    template <typename... Kinds>
    bool is() const
    {
        return (std::holds_alternative<Kinds>(role) || ...);
    }

    bool isWayIn() const { return is<Entrance, Exit>(); }
    bool isUnderfoot() const { return is<Entrance, Trigger, Trapdoor, Key, Mark, Swap>(); }
    /// Whether it stands on the floor, in the party's way.
    bool isSolid() const { return !isUnderfoot() && !is<Exit>(); }
    /// Whether something happens when it is used from beside it.
    bool isUsable() const { return !isUnderfoot() && !is<Scenery>(); }
    /// Whether play can take it out of the room.
    bool isRemovable() const { return is<Enemy, Trigger, Key, Door, Cache>(); }
    bool mustBeReached() const { return !is<Scenery, Trapdoor, Mark>(); }
    /// The key that it is, or that it is locked with, if any.
    Reference key() const
    {
        const auto keyOf = [](const auto& kind) {
            if constexpr (requires { kind.key; })
                return kind.key;
            else
                return Reference{};
        };
        return std::visit(keyOf, role);
    }
    const Patrol* patrol() const
    {
        const Enemy* enemy = as<Enemy>();
        return enemy && enemy->patrol ? &*enemy->patrol : nullptr;
    }
};

} // namespace ratking::world
