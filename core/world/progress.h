#pragma once

#include "core/world/room.h"

namespace ratking::world {

/// What the story has done to the rooms so far. The campaign knows; rooms only ask.
class Progress {
public:
    virtual ~Progress() = default;

    /// The value of a script's bool variable, named with its "$".
    virtual bool flag(std::string_view name) const = 0;
    /// Whether an enemy has been beaten, a trigger has run, a door or cache has been opened, or a
    /// key taken.
    virtual bool isRemoved(std::string_view roomId, std::string_view pieceId) const = 0;
    virtual bool hasKey(std::string_view key) const = 0;
    /// How many walk in the party, the leader among them.
    virtual std::size_t walkers() const = 0;
    /// Whether staying in a patrol's sight would start a nightmare.
    virtual bool canBeQueried() const = 0;

    bool holds(const Condition& condition) const;
    bool isPresent(const Room& room, const Piece& piece) const;
    bool isOpen(const Exit& exit) const;
    const Destination& destinationOf(const Exit& exit) const;
};

} // namespace ratking::world
