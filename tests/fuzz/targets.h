#pragma once

#include "core/base/dice.h"
#include "core/base/text_encoding.h"

#include <functional>
#include <vector>

/// The ways in for bytes that somebody else wrote, shared by libFuzzer and the seeded soak test.
namespace ratking::fuzz {

/// One reader. Whatever it accepts is then put to use, as the game would.
struct Target {
    std::string name;
    /// Sound inputs to start from.
    std::function<std::vector<std::string>()> seeds;
    /// Whether the input was accepted. Throws std::logic_error if the reader broke a promise.
    std::function<bool(const SourceFile&)> read;
};

/// Scripts, markup, routes, commands and the like, which need no campaign round them.
std::vector<Target> textTargets();
/// The files of a campaign or a mod.
std::vector<Target> contentTargets();
/// What players pass to each other, and the game writes: scenarios, saves, replays.
std::vector<Target> recordTargets();
const std::vector<Target>& allTargets();

/// Changes a few words, numbers, lines or marks, often to those of `donor`. Far more of what it
/// makes gets past the syntax than with changes to single bytes.
std::string mutated(std::string input, const std::string& donor, Dice& dice);

void require(bool holds, const char* promise);
/// Holds a reader to its word: it reports something exactly when it refuses. Gives `accepted`.
bool verdict(bool accepted, const Diagnostics& problems);

/// The shipped files under a folder of resources, with names that match `pattern`: a few, evenly
/// chosen.
std::vector<std::string> shippedSeeds(const char* folder, const char* pattern);

} // namespace ratking::fuzz
