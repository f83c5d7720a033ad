#include "ui/world/props.h"

#include "ui/world/room_layout.h"

namespace ratking::ui {
namespace {

Prop propOn(const QRectF& footprint, const QString& picture)
{
    return {picture, layout::standingOn(footprint, picture), footprint.bottom()};
}

/// A padlock that hangs `height` above the foot of the middle of a piece.
Prop lockOn(const world::Piece& piece, qreal height)
{
    const QRectF footprint = layout::footprintOf(piece);
    const qreal foot = footprint.center().y() + layout::cellSize / 2.0;
    Prop lock = propOn(footprint.translated(0, foot - height - footprint.bottom()), "props/lock");
    lock.depth = footprint.bottom();
    return lock;
}

std::vector<Prop> gateAcross(const world::Piece& door, const world::Room& room)
{
    const world::Cell first = door.cells.front();
    const bool runsSouth = door.cells.size() > 1
                               ? door.cells.back().y > first.y
                               : room.isFloor(first.toward(world::Direction::West))
                                     && room.isFloor(first.toward(world::Direction::East));
    std::vector<Prop> props;
    props.reserve(door.cells.size() + 1);
    for (const world::Cell cell : door.cells)
        props.push_back(propOn(layout::boxOf(cell), runsSouth ? "props/gate_side" : "props/gate"));
    props.push_back(lockOn(door, runsSouth ? 34 : 24));
    return props;
}

std::vector<Prop> doorsOf(const world::Piece& exit, const Dressing& dressing)
{
    std::vector<Prop> props;
    if (!dressing.isShut(exit) && !layout::isDoor(*dressing.room, exit))
        return props;
    for (const world::Cell cell : exit.cells) {
        props.push_back(propOn(layout::boxOf(cell).translated(0, 3),
                               dressing.isShut(exit) ? "props/door_shut" : "props/door_open"));
    }
    if (dressing.isLocked(exit)) {
        props.push_back(lockOn(exit, 36));
        props.back().box.translate(16, 0); // Over the door's own keyhole.
    }
    return props;
}

} // namespace

std::vector<Prop> propsFor(const world::Piece& piece, const Dressing& dressing)
{
    if (piece.is<world::Exit>())
        return doorsOf(piece, dressing);
    if (piece.is<world::Door>())
        return gateAcross(piece, *dressing.room);
    const QString picture = layout::pictureOf(piece);
    if (picture.isEmpty())
        return {};
    Prop prop = propOn(layout::footprintOf(piece), picture);
    // What can be stepped on lies behind whoever stands there.
    if (piece.isUnderfoot())
        prop.depth -= layout::cellSize;
    return {prop};
}

} // namespace ratking::ui
