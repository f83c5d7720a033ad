#pragma once

#include "core/world/commands.h"
#include "core/world/floor_plan.h"
#include "core/world/sight.h"
#include "core/world/staging.h"

namespace ratking::world {

/// The party in one room, and whoever else moves there, on a fixed tick. A plain value; the room
/// must outlive it.
class Walk {
public:
    /// Just come in by that exit or entrance, or by the room's first if it has none of that name.
    Walk(const Room& room, std::string_view wayIn);
    /// As saved. If the room has since been edited, whoever could not stand there starts afresh.
    Walk(const Room& room, Cell leader, Direction facing, const Tableau& tableau = {});
    /// Just arrived beside a rest or a station.
    Walk(const Room& room, const Piece& stop);

    Events apply(const Command& command, const Progress& progress);
    /// Whether a Tick would change nothing.
    bool isIdle(const Progress& progress) const;
    /// Whether the party has done all that it was told, whatever others are doing.
    bool awaitsOrders(const Progress& progress) const;
    /// Forgets every order, and a step that has been begun.
    void halt();
    /// Goes on in another room of the same size, in mid-stride.
    void swapRoom(const Room& room);

    const Room& room() const { return *m_room; }
    /// The cell that the leader last arrived on.
    Cell cell() const { return m_now.trail.front(); }
    Direction facing() const { return m_facing; }
    const Tableau& tableau() const { return m_now; }
    /// In a room that loops, how often the leader has crossed its east edge, less its west. She is
    /// always inside the grid; her followers and her next cell may be a little beyond it.
    int laps() const { return m_laps; }

    /// The leader's stride for place 0, and each follower's for the places behind.
    Stride stride(std::size_t place) const;
    /// The direction that a Steer is holding.
    std::optional<Direction> steering() const { return m_orders.held; }
    /// The cell that a WalkTo is making for.
    std::optional<Cell> goal() const { return m_orders.goal; }

    std::vector<const Piece*> present(const Progress& progress) const;
    /// Whatever is on that cell now, or null.
    const Piece* presentAt(Cell at, const Progress& progress) const;
    /// Null for a piece that is where its file has it, and stays there.
    const Mover* mover(const Piece& piece) const;
    /// What a patrol sees, where Sight does not block it.
    std::optional<Cone> coneOf(const Piece& piece) const;
    /// Whether a patrol is after the party.
    bool isHunted(const Progress& progress) const;

    /// What Use would use, or null: the piece ahead, or else a harmless one alongside.
    const Piece* usable(const Progress& progress) const;
    /// How far a WalkTo one of the piece's cells would walk; nothing if it is absent or cut off.
    std::optional<int> stepsTo(const Piece& piece, const Progress& progress) const;

    // For cutscenes.
    Cell cellOf(const Performer& who) const;
    /// Takes them there at once, round everything and everyone, or as near as they can get.
    staging::Move send(const Performer& who, Cell to, const Progress& progress);
    void turn(const Performer& who, Direction facing);

private:
    /// What the party has been told to do and has not yet done.
    struct Orders {
        std::optional<Direction> held;
        std::optional<Direction> owed;
        std::optional<Cell> goal;
        const Piece* quarry = nullptr; ///< What was on the goal, and may move.
        bool use = false;
    };

    void stand(Cell leader, Direction facing);
    void advance(const Progress& progress, Events& events);
    void arrive(const Progress& progress, Events& events);
    void stepTo(Cell to, const FloorPlan& plan, const Progress& progress);
    FloorPlan planAround(Cell leader, const Progress& progress) const;
    std::size_t walkers(const Progress& progress) const;
    Cell footing() const;
    /// What the leader or her reflection is standing on.
    std::vector<const Piece*> underfoot(const Progress& progress) const;

    // In walk_orders.cpp.
    void steer(const Steer& order);
    void setOut(const WalkTo& order, const Progress& progress);
    std::optional<Event> followOrders(const Progress& progress);
    std::optional<Event> approachGoal(const Progress& progress);
    std::optional<Event> push(Direction direction, const Progress& progress);
    std::optional<Event> meet(const Piece& piece, const Progress& progress);
    std::optional<Direction> directionOf(const Piece& piece) const;

    // In walk_movers.cpp.
    void placeMovers(const Movers& saved);
    void moveOthers(const Progress& progress);
    bool patrol(const Piece& piece, Mover& mover, const Progress& progress);
    bool isReceding(const Piece& piece) const;
    bool isCornered(const Piece& exit) const;
    std::optional<Event> overtaken(const Progress& progress);
    TouchedEnemy touch(const Piece& enemy);
    std::vector<Cell> partyCells(const Progress& progress) const;
    Mover& moverFor(const Piece& piece);

    const Room* m_room;
    Tableau m_now;
    Direction m_facing = Direction::South;
    std::optional<Trail> m_next; ///< Where the step under way ends.
    int m_covered = 0;
    int m_laps = 0;
    bool m_running = false;
    Orders m_orders;
};

} // namespace ratking::world
