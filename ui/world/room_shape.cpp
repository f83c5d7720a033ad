#include "ui/world/room_shape.h"

#include "ui/world/room_layout.h"

namespace ratking::ui {
namespace {

/// Ornaments keep a regular beat, and stay clear of doors and of whatever stands before them.
int wallVariant(const world::Room& room, world::Cell wall)
{
    const world::Piece* before = room.pieceAt(wall.toward(world::Direction::South));
    const auto isExit = [&](int x) {
        const world::Piece* piece = room.pieceAt({x, wall.y});
        return piece && piece->is<world::Exit>();
    };
    if (wall.x % 2 == 0 || isExit(wall.x - 1) || isExit(wall.x) || isExit(wall.x + 1)
        || (before && before->isSolid()))
        return 1;
    return 2 + wall.x / 2 % 2;
}

QPainterPath pathRound(const QRegion& region)
{
    QPainterPath path;
    path.addRegion(region);
    return path.simplified();
}

} // namespace

Dressing Dressing::of(const world::Walk& walk, const world::Progress& progress)
{
    Dressing dressing{&walk.room(), walk.present(progress)};
    for (const world::Piece* piece : dressing.present) {
        if (const auto* exit = piece->as<world::Exit>(); exit && !progress.isOpen(*exit))
            dressing.shut.push_back(piece);
    }
    return dressing;
}

bool Dressing::isShut(const world::Piece& exit) const
{
    return std::ranges::find(shut, &exit) != shut.end();
}

RoomShape::RoomShape(const Dressing& dressing)
    : paved(dressing.room->tiles.width(), dressing.room->tiles.height(), false)
{
    const world::Room& room = *dressing.room;
    for (const world::Cell cell : paved.cells())
        paved.set(cell, room.isFloor(cell));
    for (const world::Piece* piece : dressing.present) {
        for (const world::Cell cell : piece->cells)
            paved.set(cell, !layout::isDoor(room, *piece));
    }

    for (const world::Cell cell : paved.cells()) {
        if (!paved.at(cell))
            continue;
        floor += layout::boxOf(cell).toRect();
        if (const world::Cell wall = cell.toward(world::Direction::North); !paved.at(wall)) {
            const world::Cell behind = wall.toward(world::Direction::North);
            const QRectF box = layout::boxOf(wall) | layout::boxOf(behind);
            walls.push_back(
                {wallVariant(room, wall), box, paved.at(behind) ? layout::boxOf(wall) : box});
        }
    }

    QRegion whole = floor;
    for (const WallFace& wall : walls)
        whole += wall.shown.toRect();
    outline = pathRound(whole);

    QRegion drawn;
    for (const QRect& part : whole)
        drawn += part + QMargins(6, 6, 6, 6);
    for (const world::Piece* piece : dressing.present) {
        if (layout::isDoor(room, *piece) || dressing.isShut(*piece))
            drawn += layout::footprintOf(*piece).toRect() + QMargins(16, 96, 16, 4);
    }
    silhouette = pathRound(drawn);
    bounds = drawn.boundingRect();
}

} // namespace ratking::ui
