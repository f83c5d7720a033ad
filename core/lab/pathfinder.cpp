#include "core/lab/pathfinder.h"

#include <tuple>
#include <utility>

namespace ratking::lab {

using world::Piece;
using world::Room;

namespace {

bool isShut(const Piece& piece, const world::Progress& progress)
{
    if (const auto* exit = piece.as<world::Exit>())
        return !progress.isOpen(*exit);
    return piece.is<world::Door>() && !progress.hasKey(piece.key().id);
}

} // namespace

world::Command Pathfinder::next(const campaign::Playthrough& game)
{
    const world::Walk& walk = game.walk();
    if (!walk.awaitsOrders(game.progress()))
        return world::Tick{};

    if (m_errand && errandIsDone(game)) {
        const Piece* piece = std::exchange(m_errand, std::nullopt)->piece;
        m_tried.insert(piece);
        if (isShut(*piece, game.progress()))
            m_foundShut.insert(piece);
    }
    noteArrival(game);
    noteOpenings(game.progress());
    if (!m_errand) {
        const Piece* piece = untriedHere(game);
        if (!piece)
            piece = exitTowardUntried(game);
        if (!piece)
            piece = patrolInTheWay(game);
        if (!piece) {
            m_tried.clear();
            ++m_laps;
            return world::Stop{};
        }
        m_errand = Errand{&walk.room(), piece};
    }
    ++m_errand->tries;
    return world::WalkTo{walk.cellOf({m_errand->piece}), true};
}

/// A trigger on the way stops the party short, and the errand is then taken up again.
bool Pathfinder::errandIsDone(const campaign::Playthrough& game) const
{
    constexpr int mostTries = 2;
    return m_errand->room != &game.walk().room() || m_errand->tries >= mostTries
           || game.walk().stepsTo(*m_errand->piece, game.progress()).value_or(0) == 0;
}

/// A lock whose key has been found is worth going back for.
void Pathfinder::noteOpenings(const world::Progress& progress)
{
    std::erase_if(m_foundShut, [&](const Piece* lock) {
        if (isShut(*lock, progress))
            return false;
        m_tried.erase(lock);
        return true;
    });
}

/// Even one who could be slipped past is fought, when it stands in the only way on.
const Piece* Pathfinder::patrolInTheWay(const campaign::Playthrough& game) const
{
    const std::vector<const Piece*> pieces = game.walk().present(game.progress());
    const auto isNear = [&](const Piece* piece) {
        return game.walk().stepsTo(*piece, game.progress()).has_value();
    };
    const auto isCutOff = [&](const Piece* piece) {
        return isWanted(game.walk().room(), *piece, game.progress()) && !isNear(piece);
    };
    const auto patrol = std::ranges::find_if(
        pieces, [&](const Piece* piece) { return piece->patrol() && isNear(piece); });
    return patrol != pieces.end() && std::ranges::any_of(pieces, isCutOff) ? *patrol : nullptr;
}

/// The door that the party came in by leads nowhere new.
void Pathfinder::noteArrival(const campaign::Playthrough& game)
{
    const world::Walk& walk = game.walk();
    if (std::exchange(m_chapter, game.state().chapter) != game.state().chapter)
        m_laps = 0;
    if (std::exchange(m_room, &walk.room()) == &walk.room())
        return;
    for (const Piece& piece : m_room->pieces) {
        if (piece.isWayIn() && m_room->landing(piece) == walk.cell())
            m_tried.insert(&piece);
    }
}

bool Pathfinder::isWanted(const Room& room, const Piece& piece,
                          const world::Progress& progress) const
{
    return (piece.isUsable() || piece.is<world::Trigger, world::Key, world::Swap>())
           && progress.isPresent(room, piece)
           && (!piece.optional || m_optional == Optional::Visited);
}

const Piece* Pathfinder::untriedHere(const campaign::Playthrough& game)
{
    const world::Walk& walk = game.walk();
    // As a careful player would: look about, rest, fight, and leave by the side door first.
    using Rank = std::tuple<bool, bool, bool, bool, int>;
    std::optional<Rank> best;
    const Piece* chosen = nullptr;
    for (const Piece& piece : walk.room().pieces) {
        if ((m_tried.contains(&piece) && !m_cutOff.contains(&piece))
            || !isWanted(walk.room(), piece, game.progress()))
            continue;
        const std::optional<int> steps = walk.stepsTo(piece, game.progress());
        if (steps && m_cutOff.erase(&piece) > 0)
            m_tried.erase(&piece);
        const Rank rank{piece.is<world::Exit, world::Swap>(), piece.is<world::Enemy>(),
                        piece.is<world::Rest>(), !piece.optional, steps.value_or(0)};
        if (steps && (!best || rank < *best)) {
            best = rank;
            chosen = &piece;
        }
    }
    if (!chosen) {
        // What is left is cut off, and no reason to come back until a door here opens.
        for (const Piece* piece : walk.present(game.progress())) {
            if (walk.stepsTo(*piece, game.progress())
                || !isWanted(walk.room(), *piece, game.progress()))
                continue;
            m_tried.insert(piece);
            m_cutOff.insert(piece);
        }
    }
    return chosen;
}

const Piece* Pathfinder::exitTowardUntried(const campaign::Playthrough& game) const
{
    const world::Progress& progress = game.progress();
    struct Route {
        const Room* to;
        const Piece* firstExit;
    };
    std::vector<Route> routes{{&game.walk().room(), nullptr}};
    for (std::size_t i = 0; i < routes.size(); ++i) {
        const Route route = routes[i];
        for (const Piece& piece : route.to->pieces) {
            if (!isWanted(*route.to, piece, progress))
                continue;
            if (!m_tried.contains(&piece))
                return route.firstExit;
            const auto* exit = piece.as<world::Exit>();
            if (!exit || !progress.isOpen(*exit) || !progress.destinationOf(*exit).room
                || (i == 0 && !game.walk().stepsTo(piece, progress)))
                continue;
            const Room* beyond = &game.content().rooms.at(progress.destinationOf(*exit).room.id);
            if (std::ranges::count(routes, beyond, &Route::to) == 0)
                routes.push_back({beyond, i == 0 ? &piece : route.firstExit});
        }
    }
    return nullptr;
}

} // namespace ratking::lab
