#pragma once

#include "core/content/content.h"

namespace ratking::lab {

/// One number of a move or a piece of gear, by its place in the file: "effects[0].factor".
struct Change {
    std::string key;
    int from = 0;
    int to = 0;
    bool inHundredths = false; ///< The file has it as a decimal.

    bool operator==(const Change&) const = default;
};

/// What a nerf takes hold of.
enum class Lever : std::uint8_t {
    Power, ///< Damage, heals, chances, and the factors by which gear helps.
    Cost,  ///< The AP that is left to a move's user.
};

/// How much of it each nerf leaves, as a percentage, from the mildest to the harshest.
inline constexpr std::array nerfStrengths{90, 80, 70, 60, 50, 40, 30, 20, 15, 10, 5, 2, 1};

/// Weakens the move or gear `part`, and tells what was changed: nothing, if it has no such number.
/// A number that works against its holder is left alone, so the result is never a buff.
std::vector<Change> weaken(battle::Rulebook& rules, const std::string& part, Lever lever,
                           int strength);

/// The moves of founding.toml define the game, and no nerf may touch them.
bool keepsItsNumbers(const content::Content& content, const std::string& part);

} // namespace ratking::lab
