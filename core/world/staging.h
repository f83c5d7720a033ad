#pragma once

#include "core/world/piece.h"

// The beats of a cutscene. Each has already happened when a view is told of it, so watching one and
// skipping it leave the same room.
namespace ratking::world {

/// Somebody on the stage.
struct Performer {
    const Piece* piece = nullptr; ///< Null for one of the party.
    std::size_t place = 0;        ///< In the party's trail; the leader is 0.
};

enum class Feeling : std::uint8_t { Surprise, Question, Anger, Dots, Sweat, Note, Heart, Sleep };

namespace staging {

struct Move {
    Performer who;
    std::vector<Cell> path; ///< From where they stood. It is only that cell if they were blocked.
};

struct Face {
    Performer who;
    Direction facing = Direction::South;
};

struct Emote {
    Performer who;
    Feeling feeling = Feeling::Surprise;
};

/// The camera stays there until the next pan, or the conversation's end.
struct Pan {
    Cell to;
};

/// The room stays dark until the next fade, or the conversation's end.
struct Fade {
    bool out = true;
};

struct Wait {
    int ticks = 0;
};

} // namespace staging

using Staging = std::variant<staging::Move, staging::Face, staging::Emote, staging::Pan,
                             staging::Fade, staging::Wait>;

} // namespace ratking::world

template <>
inline constexpr auto ratking::enumNames<ratking::world::Feeling> =
    ratking::names("surprise", "question", "anger", "dots", "sweat", "note", "heart", "sleep");
