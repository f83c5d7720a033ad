#pragma once

#include "core/world/piece.h"

namespace ratking::world {

inline constexpr int ticksPerSecond = 60;

struct Tick {};

/// Walks that way until told otherwise. With no direction, stops at the next cell. In first person
/// the leader steps that way without turning.
struct Steer {
    std::optional<Direction> direction;
    bool running = false;
    /// A new press is owed one step, however soon it is let go. A key that was down already is not.
    bool alreadyHeld = false;
};

/// Walks to a cell, or as near as the floor allows. If a piece is there, ends by using it, touching
/// it or leaving through it.
struct WalkTo {
    Cell cell;
    bool running = false;
};

/// Uses Walk::usable(), as soon as the step under way is over.
struct Use {};

/// Forgets every order. A step under way is finished.
struct Stop {};

/// Turns the leader on the spot, or in mid-step.
struct Turn {
    Direction facing = Direction::South;
};

using Command = std::variant<Tick, Steer, WalkTo, Use, Stop, Turn>;

/// The leader has arrived on a cell.
struct Stepped {
    Cell cell;
};

struct TookExit {
    const Piece* piece;
    Destination to; ///< With any detour already taken.
};

struct ExitLocked {
    const Piece* piece;
};

/// A person, thing, door, cache or station.
struct UsedPiece {
    const Piece* piece;
};

struct Rested {
    const Piece* piece;
};

struct TouchedEnemy {
    const Piece* piece;
    bool spotted = false; ///< It had seen the party first.
};

/// A key, or a trigger that runs once. Comes again with every command until Progress says that the
/// piece is removed.
struct SteppedOnTrigger {
    const Piece* piece;
};

/// The leader has come on to a swap, or a trigger that repeats. The party walks on.
struct Crossed {
    const Piece* piece;
};

/// Through a trapdoor.
struct Fell {
    const Piece* piece;
};

/// The query meter is full.
struct Queried {};

using Event = std::variant<Stepped, TookExit, ExitLocked, UsedPiece, Rested, TouchedEnemy,
                           SteppedOnTrigger, Crossed, Fell, Queried>;

/// After any but Stepped and Crossed, the party stands still with no orders.
using Events = std::vector<Event>;

} // namespace ratking::world
