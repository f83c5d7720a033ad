#include "core/world/route.h"

#include "core/base/input_limits.h"

namespace ratking::world {
namespace {

/// In the order of Direction.
constexpr std::string_view stepLetters = "URDL";

Route walkedBack(std::string_view there, char turns, char pauses)
{
    Route back;
    for (const char letter : std::string(there.rbegin(), there.rend())) {
        if (const std::optional<Direction> step = stepOf(letter))
            back += stepLetters[static_cast<std::size_t>(opposite(*step))];
        else if (letter == 'P' ? pauses == 'Y' : turns == 'Y')
            back += letter;
        else if (letter != 'P' && turns == 'F')
            back += letter == 'J' ? 'K' : 'J';
    }
    return back;
}

} // namespace

std::variant<Route, RouteFault> expandRoute(std::string_view written)
{
    const auto isOneOf = [&](std::size_t at, std::string_view letters) {
        return at < written.size() && letters.find(written[at]) != std::string_view::npos;
    };
    if (written.empty())
        return RouteFault{0, RK_PHRASE("Routes", "the route is empty")};
    if (written.size() > limits::routeLetters)
        return RouteFault{
            limits::routeLetters,
            RK_PHRASE("Routes", "a route has %1 letters at most").arg(limits::routeLetters)};

    Route route;
    std::size_t legStart = 0;
    for (std::size_t at = 0; at < written.size(); ++at) {
        if (isOneOf(at, "UDLRJKP")) {
            route += written[at];
            continue;
        }
        if (written[at] != 'T')
            return RouteFault{
                at,
                RK_PHRASE("Routes", "a route is made of U, D, L, R, J, K, P and T, in capitals")};
        if (!isOneOf(++at, "YNF"))
            return RouteFault{
                at, RK_PHRASE("Routes", "after T comes Y, N or F, for what becomes of turns")};
        if (!isOneOf(++at, "YN"))
            return RouteFault{
                at, RK_PHRASE("Routes", "a turnaround ends in Y or N, for what becomes of pauses")};
        route += walkedBack(std::string_view(route).substr(legStart), written[at - 1], written[at]);
        legStart = route.size();
    }
    if (route.empty())
        return RouteFault{0, RK_PHRASE("Routes", "there is nothing to walk back")};
    return route;
}

std::size_t writtenAt(std::string_view written, std::size_t expanded)
{
    // A turnaround that is cut short is no route, and is passed over.
    for (std::size_t length = 1; length < written.size(); ++length) {
        const auto start = expandRoute(written.substr(0, length));
        if (const Route* route = std::get_if<Route>(&start); route && route->size() > expanded)
            return length - 1;
    }
    return written.size() - 1;
}

std::optional<Direction> stepOf(char letter)
{
    const std::size_t found = stepLetters.find(letter);
    return found == std::string_view::npos ? std::nullopt
                                           : std::optional(static_cast<Direction>(found));
}

std::vector<Cell> cellsAlong(const Route& route, Cell start)
{
    std::vector<Cell> cells{start};
    for (const char letter : route) {
        const std::optional<Direction> step = stepOf(letter);
        cells.push_back(step ? cells.back().toward(*step) : cells.back());
    }
    return cells;
}

} // namespace ratking::world
