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
    Grid<Tile> tiles;  ///< Wall under an exit, and floor under every other piece.
    std::vector<Piece> pieces;

    bool isFloor(Cell cell) const { return tiles.at(cell) != Tile::Wall; }

    /// These give null if there is no such piece.
    const Piece* piece(std::string_view pieceId) const;
    const Piece* pieceAt(Cell cell) const;
    const Piece* wayIn(std::string_view pieceId) const;
    std::vector<std::string> wayInIds() const;

    /// The way that somebody faces who has just come in by `way`.
    Direction inward(const Piece& way) const;
    /// The floor that they stand on.
    Cell landing(const Piece& way) const;
};

using Rooms = std::map<std::string, Room, std::less<>>;

} // namespace ratking::world
