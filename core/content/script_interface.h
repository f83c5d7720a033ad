#pragma once

#include "core/content/content.h"
#include "core/story/host.h"

// What the game offers to its scripts.
namespace ratking::content {

/// A script command that has been understood, and whose ids are known to exist.
struct Direction {
    enum class Verb : std::uint8_t {
        Battle,
        LearnWord,
        Duel,
        GiveOrb,
        Join,
        Goal,
        Go,
        Backdrop,
        Mood,
        Music,
        Sound,
        EndChapter,
        Ending,
        GiveGear,
        TakeOrb,
        ShiftLevel,
        Reveal,
        EndBattle,
        Spare,
        Finish,
        Unlock,
        Recap,
        Solved,
        GiveKey,
        Clue,
        Notebook,
        Nightmare,
        Wake,
        Walk,
        Face,
        Emote,
        Pan,
        Fade,
        Wait,
    };

    Verb verb;
    std::vector<std::string> arguments;
};

/// Reads a command such as "give_orb ember odile", or reports what is wrong with it.
std::optional<Direction> readDirection(std::string_view text, const Location& where,
                                       const Content& content, Diagnostics& problems);

/// The ticks in a number of seconds such as "1.5", from a tenth of a second to ten.
std::optional<int> ticksIn(std::string_view seconds);

story::Signatures scriptFunctions();

/// The id of whoever speaks a line: "night_porter" for "Night Porter: ...". Empty for narration.
std::string speakerOf(std::string_view pattern, std::span<const std::string> substitutions);

/// What follows the colon in a line's tag, such as #face:wry. Empty if it has no such tag.
std::string tagValue(std::span<const std::string> tags, std::string_view name);

} // namespace ratking::content

template <>
inline constexpr auto ratking::enumNames<ratking::content::Direction::Verb> =
    ratking::names("battle", "learn_word", "duel", "give_orb", "join", "goal", "go", "backdrop",
                   "mood", "music", "sound", "end_chapter", "ending", "give_gear", "take_orb",
                   "shift_level", "reveal", "end_battle", "spare", "finish", "unlock", "recap",
                   "solved", "give_key", "clue", "notebook", "nightmare", "wake", "walk", "face",
                   "emote", "pan", "fade", "wait");
