#pragma once

#include <cstddef>

/// The most that any file which people write or share may ask for. Each is far above what the
/// campaign uses, and is there so that a mistake gets a quick refusal. docs/modding.md lists them.
namespace ratking::limits {

inline constexpr int fileMiB = 16;
inline constexpr int modFiles = 20'000;
inline constexpr int modTextMiB = 64; ///< Of all of a mod's definitions, rooms and scripts.

/// Of lists and tables in TOML and JSON, and of elements in a drawing.
inline constexpr int nesting = 100;
/// Of moves, of passives and of enemies, each of which a board names in 16 bits.
inline constexpr std::size_t definitions = 20'000;
/// Past this many, the file is probably not of its kind at all, and the rest is not read.
inline constexpr std::size_t problemsInAFile = 50;

/// Of a replay's commands, ledger or looks. Watching keeps a board for each line of the ledger.
inline constexpr std::size_t replayLines = 30'000;

inline constexpr int baseStat = 9999;

inline constexpr int roomSide = 100;
inline constexpr std::size_t routeLetters = 1000;

inline constexpr int pictureSide = 4096;       ///< In stage units, or the pixels of a bitmap.
inline constexpr int pictureElements = 50'000; ///< With each `use` counted as what it repeats.

/// This bounds the depth of the tree too, and so the stack of everything that walks it.
inline constexpr int expressionTerms = 256;
inline constexpr std::size_t stringBytes = 10'000;
/// What a script may do without showing anything.
inline constexpr int silentSteps = 1'000'000;
inline constexpr int silentCommands = 10'000;

} // namespace ratking::limits
