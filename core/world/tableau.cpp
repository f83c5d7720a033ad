#include "core/world/tableau.h"

namespace ratking::world {

void Mover::walk(int pace)
{
    if (!next)
        return;
    covered += pace;
    if (covered >= Stride::length) {
        cell = *next;
        next.reset();
        covered = 0;
    }
}

std::vector<Cell> cellsOf(const Piece& piece, const Movers& movers)
{
    const auto found = movers.find(piece.id);
    if (found == movers.end())
        return piece.cells;

    std::vector<Cell> cells;
    const Cell home = piece.cells.front();
    const auto addAt = [&](Cell corner) {
        for (const Cell cell : piece.cells)
            cells.push_back({cell.x - home.x + corner.x, cell.y - home.y + corner.y});
    };
    addAt(found->second.cell);
    if (found->second.next)
        addAt(*found->second.next);
    return cells;
}

} // namespace ratking::world
