#pragma once

#include "core/world/room.h"

#include <array>

namespace ratking::world {

/// What a patrol is about.
enum class Mood : std::uint8_t {
    Walking,   ///< Its route.
    Alert,     ///< It has just seen the party, and stands for a moment.
    Chasing,   ///< To where it last saw them.
    Searching, ///< Looking about, there.
    Returning, ///< To its route.
    Dazed,     ///< The party has just left a battle with it, and it sees nothing.
};

/// A piece that is not where its file has it, or may not be: a patrol, a door that recedes, or
/// somebody whom a cutscene has moved.
struct Mover {
    Cell cell; ///< Of the piece's first cell.
    Direction facing = Direction::South;
    std::optional<Cell> next; ///< Where the step under way ends.
    int covered = 0;

    // The rest is a patrol's.
    Mood mood = Mood::Walking;
    int wait = 0;   ///< Ticks until it decides again.
    int letter = 0; ///< The next of its route.
    Cell post;      ///< Where it should stand for that letter.
    Direction postFacing = Direction::South;
    Cell lastSeen;
    int looks = 0; ///< Turns left in its search.

    Stride stride() const { return {cell, next.value_or(cell), covered}; }
    bool isHunting() const { return mood == Mood::Alert || mood == Mood::Chasing; }
    /// Goes on with the step under way, if there is one.
    void walk(int pace);

    bool operator==(const Mover&) const = default;
};

/// By piece id.
using Movers = std::map<std::string, Mover, std::less<>>;

/// The cells that a piece takes up now. In mid-step that is both ends.
std::vector<Cell> cellsOf(const Piece& piece, const Movers& movers);

/// The leader's cell, and then each follower's.
using Trail = std::array<Cell, 5>;

/// Everything about a room in play that its file and the story do not say. With this and the
/// leader's place, a room comes back from a battle or a save exactly as it was.
struct Tableau {
    std::string wayIn; ///< That the party came in by.
    Trail trail;
    Movers movers;
    int watched = 0; ///< The query meter, up to `fullMeter`.

    /// It gains two for a tick in sight, and loses one for a tick out of it. A patrol takes a
    /// little longer than this to come four cells.
    static constexpr int fullMeter = 150;

    bool operator==(const Tableau&) const = default;
};

} // namespace ratking::world

template <>
inline constexpr auto ratking::enumNames<ratking::world::Mood> =
    ratking::names("walking", "alert", "chasing", "searching", "returning", "dazed");
