#include "core/world/trail.h"

#include <span>

namespace ratking::world {
namespace {

void closeUp(std::span<Cell> party, Cell vacated)
{
    std::vector<Cell*> waiting;
    for (Cell& follower : party.subspan(1))
        waiting.push_back(&follower);
    const auto gap = [&](const Cell* follower) { return gapBetween(*follower, vacated); };
    while (!waiting.empty()) {
        const auto nearest = std::ranges::min_element(waiting, {}, gap);
        if (gap(*nearest) != 1)
            return;
        std::swap(**nearest, vacated);
        waiting.erase(nearest);
    }
}

/// Those who are not joined to the leader by a chain of neighbours.
std::vector<Cell*> stragglersOf(std::span<Cell> party)
{
    std::vector<Cell> joined{party.front()};
    std::vector<Cell*> apart;
    for (Cell& follower : party.subspan(1))
        apart.push_back(&follower);
    for (std::size_t i = 0; i < joined.size(); ++i) {
        std::erase_if(apart, [&](const Cell* follower) {
            if (gapBetween(*follower, joined[i]) > 1)
                return false;
            joined.push_back(*follower);
            return true;
        });
    }
    return apart;
}

void hurry(std::span<Cell> party, const FloorPlan& plan)
{
    for (Cell* straggler : stragglersOf(party)) {
        const Distances distances = plan.distancesFrom({party.front()});
        for (int steps = 0; steps < 2; ++steps) {
            const auto way =
                downhill(*straggler, directionTo(*straggler, party.front()), distances);
            if (way && std::ranges::count(party, straggler->toward(*way)) == 0)
                *straggler = straggler->toward(*way);
        }
    }
}

} // namespace

Trail linedUp(Cell leader, Direction facing, const FloorPlan& plan)
{
    Trail trail;
    trail.fill(leader);
    for (std::size_t place = 1; place < trail.size(); ++place) {
        trail[place] = trail[place - 1];
        for (const Direction direction : outwardFrom(opposite(facing))) {
            const Cell spot = trail[place - 1].toward(direction);
            if (direction != facing && plan.isFree(spot) && std::ranges::count(trail, spot) == 0) {
                trail[place] = spot;
                break;
            }
        }
    }
    return trail;
}

Trail trailAfter(const Trail& trail, std::size_t walkers, Cell to, const FloorPlan& plan)
{
    Trail next = trail;
    const std::span party = std::span(next).first(walkers);
    if (const auto met = std::ranges::find(party, to); met != party.end()) {
        std::swap(*met, party.front());
    } else {
        party.front() = to;
        closeUp(party, trail.front());
        // With the leader in a doorway there is nowhere to hurry to.
        if (plan.canStepOn(to))
            hurry(party, plan);
    }
    // Whoever joins next starts from the end of the line.
    std::fill(next.begin() + std::ssize(party), next.end(), party.back());
    return next;
}

} // namespace ratking::world
