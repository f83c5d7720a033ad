#include "core/content/swap_check.h"

namespace ratking::content {
namespace {

using world::Cell;

/// Whether a window centred as near to `at` as the room's edges allow could show `seen`. Two cells
/// beyond it count as well, for tall props and lamplight.
bool isInView(int seen, int at, int size, int window)
{
    const int half = window / 2;
    const int centre = size <= window ? size / 2 : std::clamp(at, half, size - half);
    return std::abs(seen - centre) <= half + 2;
}

/// Equal for two cells that are drawn alike.
std::string lookOf(const world::Room& room, Cell cell)
{
    std::string look = std::to_string(static_cast<int>(room.tiles.at(cell)));
    const world::Piece* piece = room.pieceAt(cell);
    if (!piece || piece->is<world::Entrance, world::Trigger, world::Mark, world::Swap>())
        return look;
    // What has been beaten, taken or opened in one room has not been in the other.
    look += piece->isRemovable() ? room.id : std::to_string(piece->role.index());
    if (piece->when)
        look += (piece->when->wanted ? " " : " not ") + piece->when->flag;
    std::visit(
        [&](const auto& role) {
            if constexpr (requires { role.puppet; })
                look += ' ' + role.puppet.id;
            if constexpr (requires { role.prop; })
                look += ' ' + role.prop.id;
            if constexpr (requires { role.needs; })
                look += ' ' + role.key.id + (role.needs ? role.needs->flag : "");
        },
        piece->role);
    return look;
}

} // namespace

void checkSwap(const world::Piece& swap, const world::Room& room, const world::Room& other,
               Diagnostics& problems)
{
    constexpr Cell window{20, 12};
    const auto report = [&](const Phrase& cause) {
        problems.push_back({swap.where, cause.arg(other.id)});
    };
    const auto shapeOf = [](const world::Room& one) {
        return std::tuple(one.tiles.width(), one.tiles.height(), one.tileSet.id, one.loops(),
                          one.mirror, one.firstPerson);
    };
    if (shapeOf(room) != shapeOf(other))
        return report(RK_PHRASE("Rooms", "'%1' must be of this room's size, kind and tiles"));

    for (const Cell cell : room.tiles.cells()) {
        const bool seen = std::ranges::any_of(swap.cells, [&](Cell at) {
            return (room.loops() || isInView(cell.x, at.x, room.tiles.width(), window.x))
                   && isInView(cell.y, at.y, room.tiles.height(), window.y);
        });
        if (seen && lookOf(room, cell) != lookOf(other, cell))
            return report(RK_PHRASE("Rooms", "the swap would show: row %1, cell %2 can be seen "
                                             "from here, and is not the same in '%3'")
                              .arg(cell.y + 1)
                              .arg(cell.x + 1));
    }
}

} // namespace ratking::content
