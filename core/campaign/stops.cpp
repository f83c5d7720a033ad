#include "core/campaign/stops.h"

#include "core/campaign/hosts.h"

namespace ratking::campaign {

std::vector<std::string> stopsFrom(const world::Piece& from, const State& state,
                                   const content::Content& content)
{
    const world::Room& here = content.rooms.at(state.room);
    const StoryProgress progress(content, state);
    std::vector<std::string> stops;
    for (const std::string& stop : state.stops) {
        const auto [room, piece] = world::findPiece(content.rooms, stop);
        if (piece && piece != &from && piece->role.index() == from.role.index()
            && (piece->is<world::Station>() || room->chapter == here.chapter)
            && progress.isPresent(*room, *piece))
            stops.push_back(stop);
    }
    return stops;
}

std::vector<std::string> stopsInReach(const State& state, const content::Content& content,
                                      const world::Walk& walk, const world::Progress& progress)
{
    std::vector<std::string> stops;
    if (state.nightmare || walk.isHunted(progress))
        return stops;
    for (const world::Piece* piece : walk.present(progress)) {
        if (piece->is<world::Rest, world::Station>() && walk.stepsTo(*piece, progress) == 0)
            std::ranges::copy(stopsFrom(*piece, state, content), std::back_inserter(stops));
    }
    return stops;
}

bool shareWhatWasSeen(State& state, const content::Content& content)
{
    std::set<std::string> enemies;
    for (const auto& [id, encounter] : content.encounters) {
        if (encounter.chapter == state.chapter)
            enemies.insert(encounter.enemies.begin(), encounter.enemies.end());
    }
    std::erase_if(enemies,
                  [&](const std::string& id) { return content.enemies.at(id).threadless; });

    // The fullest account of each situation, not the sum: telling it twice makes it no truer.
    auto& tallies = state.mindMemory.byEnemy;
    mind::Tally known;
    for (const auto& [enemy, tally] : tallies) {
        for (const auto& [situation, answers] : tally) {
            if (enemies.contains(enemy) && answers.chances > known[situation].chances)
                known[situation] = answers;
        }
    }
    if (known.empty())
        return false;
    for (const std::string& enemy : enemies) {
        tallies[enemy] = known;
        state.briefed.insert(enemy);
    }
    return true;
}

} // namespace ratking::campaign
