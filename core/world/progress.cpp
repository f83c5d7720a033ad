#include "core/world/progress.h"

namespace ratking::world {

bool Progress::holds(const Condition& condition) const
{
    return flag(condition.flag) == condition.wanted;
}

bool Progress::isPresent(const Room& room, const Piece& piece) const
{
    if (piece.when && !holds(*piece.when))
        return false;
    return piece.id.empty() || !isRemoved(room.id, piece.id);
}

bool Progress::isOpen(const Exit& exit) const
{
    return (!exit.needs || holds(*exit.needs)) && (!exit.key || hasKey(exit.key.id));
}

const Destination& Progress::destinationOf(const Exit& exit) const
{
    return exit.instead && holds(exit.instead->when) ? exit.instead->to : exit.to;
}

} // namespace ratking::world
