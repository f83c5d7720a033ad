#pragma once

#include "tests/support/rooms.h"
#include "ui/world/room_view.h"

namespace ratking::ui {

/// A RoomView on show, wired to a walk as the game wires it. Every exit leads in by "out", of
/// the yard if there is one, or else of the same room.
struct Visit {
    explicit Visit(const std::string& grid, const std::string& yard = {})
        : room(test::sketchRoom(grid, texts)),
          walk(room, "start")
    {
        if (!yard.empty()) {
            neighbours.emplace("yard", test::sketchRoom(yard)).first->second.id = "yard";
        }
        QObject::connect(&view, &RoomView::commanded, &view,
                         [this](const world::Command& command) { carryOut(command); });
        view.setParty({"wren", "odile"});
        view.showWalk(walk, progress);
        view.show();
    }

    void carryOut(const world::Command& command)
    {
        ticks += std::holds_alternative<world::Tick>(command) ? 1 : 0;
        for (const world::Event& event : walk.apply(command, progress)) {
            if (const auto* left = std::get_if<world::TookExit>(&event)) {
                const auto next = neighbours.find(left->to.room.id);
                walk = world::Walk(next == neighbours.end() ? room : next->second, "out");
            }
            if (const auto* stepped = std::get_if<world::SteppedOnTrigger>(&event))
                progress.removed.insert(stepped->piece->id);
            if (!std::holds_alternative<world::Stepped>(event))
                happened.push_back(event);
        }
        view.showWalk(walk, progress);
    }

    void wait(int milliseconds) { view.advance(std::chrono::milliseconds(milliseconds)); }
    QString place() const { return QStringLiteral("%1,%2").arg(walk.cell().x).arg(walk.cell().y); }

    template <typename Kind>
    bool sawOnly() const
    {
        return happened.size() == 1 && std::holds_alternative<Kind>(happened.front());
    }

    content::TextTable texts;
    world::Room room;
    test::SetProgress progress;
    world::Walk walk;
    world::Events happened;
    int ticks = 0;
    world::Rooms neighbours;
    RoomView view{Words(texts), neighbours};
};

} // namespace ratking::ui
