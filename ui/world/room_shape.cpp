#include "ui/world/room_shape.h"

#include "ui/world/room_layout.h"

namespace ratking::ui {
namespace {

/// Whether there is a door on the cell, or one may slide over it.
bool isDoorway(const world::Room& room, world::Cell wall)
{
    return std::ranges::any_of(room.pieces, [&](const world::Piece& piece) {
        const auto* exit = piece.as<world::Exit>();
        if (!exit)
            return false;
        QRectF track = layout::footprintOf(piece);
        if (exit->recedes)
            track |=
                track.translated(layout::stepToward(exit->recedes->toward) * exit->recedes->cells);
        return track.contains(layout::boxOf(room.tiles.wrapped(wall)).center());
    });
}

/// Ornaments keep a regular beat, and stay clear of doors and of whatever stands before them.
int wallVariant(const world::Room& room, world::Cell wall)
{
    const world::Piece* before = room.pieceAt(wall.toward(world::Direction::South));
    const int beat = layout::patternCell(room, wall).x;
    if (beat % 2 == 0 || isDoorway(room, {wall.x - 1, wall.y}) || isDoorway(room, wall)
        || isDoorway(room, {wall.x + 1, wall.y}) || (before && before->isSolid()))
        return 1;
    return 2 + beat / 2 % 2;
}

QPainterPath pathRound(const QRegion& region)
{
    QPainterPath path;
    path.addRegion(region);
    return path.simplified();
}

bool isAmong(const world::Piece& piece, const std::vector<const world::Piece*>& pieces)
{
    return std::ranges::find(pieces, &piece) != pieces.end();
}

} // namespace

Dressing Dressing::of(const world::Room& room, const world::Progress& progress, Colouring colouring)
{
    Dressing dressing{&room, colouring};
    for (const world::Piece& piece : room.pieces) {
        if (!progress.isPresent(room, piece)) {
            if (piece.is<world::Cache>() && progress.isRemoved(room.id, piece.id))
                dressing.emptied.push_back(&piece);
            continue;
        }
        dressing.present.push_back(&piece);
        const auto* exit = piece.as<world::Exit>();
        const auto* door = piece.as<world::Door>();
        const bool wantsKey = door ? !progress.hasKey(door->key.id)
                                   : exit && exit->key && !progress.hasKey(exit->key.id);
        if (wantsKey)
            dressing.locked.push_back(&piece);
        if (wantsKey || (exit && !progress.isOpen(*exit)))
            dressing.shut.push_back(&piece);
    }
    return dressing;
}

bool Dressing::isPresent(const world::Piece& piece) const
{
    return isAmong(piece, present);
}

bool Dressing::isShut(const world::Piece& piece) const
{
    return isAmong(piece, shut);
}

bool Dressing::isLocked(const world::Piece& piece) const
{
    return isAmong(piece, locked);
}

bool Dressing::isEmptied(const world::Piece& piece) const
{
    return isAmong(piece, emptied);
}

RoomShape::RoomShape(const Dressing& dressing) : paved(dressing.room->tiles, false)
{
    const world::Room& room = *dressing.room;
    for (const world::Cell cell : paved.cells())
        paved.set(cell, room.isFloor(cell));
    for (const world::Piece* piece : dressing.present) {
        for (const world::Cell cell : piece->cells)
            paved.set(cell, !layout::isDoor(room, *piece));
    }

    QRegion whole;
    const QRectF overlapped = layout::extentOf(room).adjusted(-1, 0, 0, -1);
    for (const world::Cell cell : layout::cellsUnder(overlapped)) {
        if (!paved.at(cell))
            continue;
        whole += layout::boxOf(cell).toRect();
        if (const world::Cell wall = cell.toward(world::Direction::North); !paved.at(wall)) {
            const world::Cell behind = wall.toward(world::Direction::North);
            const QRectF box = layout::boxOf(wall) | layout::boxOf(behind);
            const QRectF shown = paved.at(behind) ? layout::boxOf(wall) : box;
            whole += shown.toRect();
            if (paved.contains(cell))
                walls.push_back({wallVariant(room, wall), box, shown});
        }
    }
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

QRegion RoomShape::floorUnder(const QRectF& area) const
{
    QRegion floor;
    for (const world::Cell cell : layout::cellsUnder(area)) {
        if (paved.at(cell))
            floor += layout::boxOf(cell).toRect();
    }
    return floor;
}

} // namespace ratking::ui
