#pragma once

#include "core/base/phrase.h"
#include "core/world/cell.h"

#include <optional>
#include <string>
#include <string_view>
#include <variant>

namespace ratking::world {

/// What a patrol does, over and over: U, D, L and R step, J and K turn left and right, P pauses.
using Route = std::string;

struct RouteFault {
    std::size_t at; ///< The offending letter, counted from 0.
    Phrase cause;
};

/// Spells out a route's turnarounds. `Txy` walks back everything since the previous one; x says
/// what becomes of turns (Y kept, N dropped, F flipped) and y of pauses (Y, N).
std::variant<Route, RouteFault> expandRoute(std::string_view written);

/// Where in a sound route, as written, the letter `expanded` of its expansion comes from.
std::size_t writtenAt(std::string_view written, std::size_t expanded);

/// The way that a letter steps, unless it turns or pauses.
std::optional<Direction> stepOf(char letter);

/// The cell before each letter of a route, and then the one after the last.
std::vector<Cell> cellsAlong(const Route& route, Cell start);

} // namespace ratking::world
