#pragma once

#include "core/base/overloaded.h"
#include "tests/support/rooms.h"
#include "ui/world/room_view.h"

namespace ratking::ui {

/// A room for a test: see test::sketchRoom().
struct Sketch {
    std::string grid;
    std::string legend;
    std::string settings;
};

/// A RoomView on show, wired to a walk as the game wires it. Every exit leads in by "out", of the
/// yard if there is one, or else of the same room. Every swap is for the yard.
struct Visit {
    explicit Visit(const std::string& grid, const std::string& yard = {})
        : Visit(Sketch{grid}, Sketch{yard})
    {
    }

    explicit Visit(const Sketch& sketch, const Sketch& yard = {})
        : room(test::sketchRoom(sketch.grid, texts, sketch.legend + '\n', sketch.settings + '\n')),
          walk(room, "start")
    {
        if (!yard.grid.empty()) {
            neighbours["yard"] = test::roomWith(yard.grid, yard.legend, yard.settings);
            neighbours["yard"].id = "yard";
        }
        QObject::connect(&view, &RoomView::commanded, &view,
                         [this](const world::Command& command) { carryOut(command); });
        QObject::connect(&view, &RoomView::cue, &view, [this](const QString& id) { heard << id; });
        progress.party = 2;
        view.setParty({"wren", "odile"});
        view.showWalk(walk, progress);
        view.show();
    }

    void carryOut(const world::Command& command)
    {
        ticks += std::holds_alternative<world::Tick>(command) ? 1 : 0;
        const world::Events events = walk.apply(command, progress);
        const world::Room& next = neighbours.empty() ? room : neighbours.at("yard");
        for (const world::Event& event : events) {
            std::visit(Overloaded{[&](const world::TookExit&) { walk = world::Walk(next, "out"); },
                                  [&](const world::Fell&) { walk = world::Walk(room, "start"); },
                                  [&](const world::Crossed&) { walk.swapRoom(next); },
                                  [&](const world::SteppedOnTrigger& stepped) {
                                      progress.removed.insert(stepped.piece->id);
                                  },
                                  [](const auto&) {}},
                       event);
            if (!std::holds_alternative<world::Stepped>(event))
                happened.push_back(event);
        }
        view.showWalk(walk, progress, {events});
    }

    void wait(int milliseconds) { view.advance(std::chrono::milliseconds(milliseconds)); }
    QString place() const { return QStringLiteral("%1,%2").arg(walk.cell().x).arg(walk.cell().y); }
    QImage frame() { return view.grab().toImage(); }
    /// The part of the frame that is drawn from one cell to another.
    QImage frame(world::Cell from, world::Cell to)
    {
        return frame().copy(QRect(view.pixelOf(from), view.pixelOf(to)).adjusted(-32, -32, 31, 31));
    }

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
    QStringList heard;
    int ticks = 0;
    world::Rooms neighbours;
    RoomView view{Words(texts), neighbours};
};

/// The share of their pixels that anybody could tell apart.
inline qreal difference(const QImage& one, const QImage& other)
{
    int differing = 0;
    for (int y = 0; y < one.height(); ++y) {
        const auto* these = reinterpret_cast<const QRgb*>(one.constScanLine(y));
        const auto* those = reinterpret_cast<const QRgb*>(other.constScanLine(y));
        for (int x = 0; x < one.width(); ++x)
            differing +=
                these[x] != those[x] && std::abs(qGray(these[x]) - qGray(those[x])) > 12 ? 1 : 0;
    }
    return qreal(differing) / one.width() / one.height();
}

} // namespace ratking::ui
