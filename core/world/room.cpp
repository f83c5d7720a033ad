#include "core/world/room.h"

#include <algorithm>

namespace ratking::world {
namespace {

Cell middleOf(const Piece& piece)
{
    return piece.cells[(piece.cells.size() - 1) / 2];
}

} // namespace

const Piece* Room::piece(std::string_view pieceId) const
{
    const auto found = std::ranges::find(pieces, pieceId, &Piece::id);
    return pieceId.empty() || found == pieces.end() ? nullptr : &*found;
}

const Piece* Room::pieceAt(Cell cell) const
{
    for (const Piece& candidate : pieces) {
        if (std::ranges::find(candidate.cells, tiles.wrapped(cell)) != candidate.cells.end())
            return &candidate;
    }
    return nullptr;
}

const Piece* Room::wayIn(std::string_view pieceId) const
{
    const Piece* found = piece(pieceId);
    return found && found->isWayIn() ? found : nullptr;
}

const Piece& Room::wayInOrFirst(std::string_view pieceId) const
{
    const Piece* named = wayIn(pieceId);
    return named ? *named : *std::ranges::find_if(pieces, &Piece::isWayIn);
}

std::vector<std::string> Room::wayInIds() const
{
    std::vector<std::string> ids;
    for (const Piece& candidate : pieces) {
        if (candidate.isWayIn())
            ids.push_back(candidate.id);
    }
    return ids;
}

Direction Room::inward(const Piece& way) const
{
    if (way.is<Exit>()) {
        for (const Direction direction : allOf<Direction>()) {
            if (isFloor(middleOf(way).toward(direction)))
                return direction;
        }
    }
    return middleOf(way).x * 2 < tiles.width() ? Direction::East : Direction::West;
}

Cell Room::landing(const Piece& way) const
{
    return way.is<Exit>() ? middleOf(way).toward(inward(way)) : middleOf(way);
}

std::string pieceKey(std::string_view room, std::string_view piece)
{
    return std::string(room).append("/").append(piece);
}

std::pair<const Room*, const Piece*> findPiece(const Rooms& rooms, std::string_view key)
{
    const std::size_t slash = key.find('/');
    const auto room = rooms.find(key.substr(0, slash));
    if (room == rooms.end())
        return {};
    return {&room->second, room->second.piece(key.substr(slash + 1))};
}

} // namespace ratking::world
