#pragma once

#include "core/base/overloaded.h"
#include "core/world/walk.h"
#include "tests/support/rooms.h"

namespace ratking::world {

/// A walk through a sketched room, which tells in a few words what came of each order.
struct Outing {
    explicit Outing(const std::string& grid, std::string_view wayIn = "start")
        : room(test::sketchRoom(grid)),
          walk(room, wayIn)
    {
    }

    explicit Outing(Room drawn) : room(std::move(drawn)), walk(room, "start") {}

    void give(const Command& command)
    {
        const auto tell = [this](const char* what, const std::string& id) {
            told << QString::fromStdString(what + id);
        };
        for (const Event& event : walk.apply(command, progress)) {
            std::visit(
                Overloaded{
                    [&](const Stepped&) { ++steps; },
                    [&](const TookExit& took) { tell("left for ", took.to.room.id); },
                    [&](const ExitLocked& locked) { tell("rattled ", locked.piece->id); },
                    [&](const UsedPiece& used) { tell("used ", used.piece->id); },
                    [&](const Rested& rested) { tell("rested at ", rested.piece->id); },
                    [&](const TouchedEnemy& touched) {
                        tell(touched.spotted ? "was caught by " : "touched ", touched.piece->id);
                    },
                    [&](const Crossed& crossed) { tell("crossed ", crossed.piece->id); },
                    [&](const Fell&) { tell("fell", ""); }, [&](Queried) { tell("queried", ""); },
                    [&](const SteppedOnTrigger& set) {
                        tell("set off ", set.piece->id);
                        progress.removed.insert(set.piece->id);
                    }},
                event);
        }
    }

    void tick(int times)
    {
        for (int i = 0; i < times; ++i)
            give(Tick{});
    }

    /// Gives the command and ticks until nothing more happens. Says what happened, and where.
    QString carryOut(const Command& command)
    {
        give(command);
        for (ticks = 0; ticks < 10'000 && !walk.awaitsOrders(progress); ++ticks)
            give(Tick{});
        told << QStringLiteral("at %1,%2").arg(walk.cell().x).arg(walk.cell().y);
        return std::exchange(told, {}).join(' ');
    }

    Room room;
    test::SetProgress progress;
    Walk walk;
    QStringList told;
    int steps = 0;
    int ticks = 0;
};

} // namespace ratking::world
