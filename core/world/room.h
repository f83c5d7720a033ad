#pragma once

#include "core/world/piece.h"

#include <map>
#include <string_view>

namespace ratking::world {

enum class Tile : std::uint8_t { Wall, Floor, Crumbs };

/// A room as its file defines it. Play never changes one. The loader sees to it that no two pieces
/// share a cell, that there is a way in, and that every exit has floor on exactly one side.
struct Room {
    std::string id;
    std::string chapter;
    Location where;
    Reference tileSet;
    Reference backdrop;
    Reference onEnter; ///< The node to run when the party first comes in.
    Reference music;   ///< Empty for the chapter's.
    /// The middle column is glass, and the party's reflection walks the other half.
    bool mirror = false;
    bool firstPerson = false;
    Grid<Tile> tiles; ///< Wall under an exit, and floor under every other piece.
    std::vector<Piece> pieces;

    bool isFloor(Cell cell) const { return tiles.at(cell) != Tile::Wall; }
    /// Whether the floor runs off the east edge and on at the west. Any x is then in the room.
    bool loops() const { return tiles.loops(); }
    bool isGlass(Cell cell) const { return mirror && cell.x == tiles.width() / 2; }
    /// Where the reflection of somebody on `cell` stands; without a mirror, the same cell.
    Cell reflected(Cell cell) const
    {
        return mirror ? Cell{tiles.width() - 1 - cell.x, cell.y} : cell;
    }

    /// These give null if there is no such piece.
    const Piece* piece(std::string_view pieceId) const;
    /// As the file has it. Walk::presentAt() knows who has moved since.
    const Piece* pieceAt(Cell cell) const;
    const Piece* wayIn(std::string_view pieceId) const;

    const Piece& wayInOrFirst(std::string_view pieceId) const;
    std::vector<std::string> wayInIds() const;

    /// The way that somebody faces who has just come in by `way`.
    Direction inward(const Piece& way) const;
    /// The floor that they stand on.
    Cell landing(const Piece& way) const;
};

/// A piece's name outside its room: "room/piece".
std::string pieceKey(std::string_view room, std::string_view piece);

using Rooms = std::map<std::string, Room, std::less<>>;

/// The room and the piece that a pieceKey() names; null for what there is not.
std::pair<const Room*, const Piece*> findPiece(const Rooms& rooms, std::string_view key);

} // namespace ratking::world
