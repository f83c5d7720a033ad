#include "core/world/patrol.h"

namespace ratking::world {
namespace {

// A chase is slower than the party's walk, so that anyone who turns and goes gets away.
constexpr int routePace = 2;
constexpr int chasePace = 3;

// In ticks.
constexpr int turnTime = 24;
constexpr int pauseTime = 48;
constexpr int alertTime = 36;
constexpr int lookTime = 36;
constexpr int dazedTime = 240;
constexpr int hesitation = 6;

const Cell* memberBeside(Cell cell, std::span<const Cell> party)
{
    const auto found =
        std::ranges::find_if(party, [&](Cell member) { return gapBetween(cell, member) <= 1; });
    return found == party.end() ? nullptr : &*found;
}

/// Moves the post on by one letter, and gives the ticks that the letter takes standing still.
int takeLetter(Mover& mover, const Route& route)
{
    const char letter = route[mover.letter];
    mover.letter = (mover.letter + 1) % static_cast<int>(route.size());
    if (const std::optional<Direction> step = stepOf(letter)) {
        mover.postFacing = *step;
        mover.post = mover.post.toward(*step);
        return 0;
    }
    if (letter == 'P')
        return pauseTime;
    mover.postFacing = letter == 'J' ? turnedLeft(mover.postFacing) : turnedRight(mover.postFacing);
    return turnTime;
}

/// False if there is no way there. Somebody in its path is noticed rather than trodden on.
bool stepToward(Mover& mover, Cell goal, const FloorPlan& plan, std::span<const Cell> party)
{
    const std::optional<Direction> way =
        plan.isFree(goal) ? downhill(mover.cell, mover.facing, plan.distancesFrom({goal}))
                          : std::nullopt;
    if (!way)
        return false;
    mover.facing = *way;
    if (const Cell ahead = mover.cell.toward(*way); std::ranges::count(party, ahead) > 0)
        notice(mover, ahead);
    else
        mover.next = ahead;
    return true;
}

void keepToRoute(Mover& mover, const Route& route, const FloorPlan& plan,
                 std::span<const Cell> party)
{
    if (mover.cell == mover.post) {
        mover.mood = Mood::Walking;
        mover.wait = takeLetter(mover, route);
        mover.facing = mover.postFacing;
    }
    // With its post taken or cut off, it makes for the next, so two patrols pass each other.
    if (mover.cell != mover.post && !stepToward(mover, mover.post, plan, party)) {
        takeLetter(mover, route);
        mover.wait = turnTime;
    }
}

void chase(Mover& mover, const FloorPlan& plan, std::span<const Cell> party)
{
    mover.mood = Mood::Chasing;
    if (const Cell* member = memberBeside(mover.cell, party)) {
        mover.facing = directionTo(mover.cell, *member);
    } else if (!stepToward(mover, mover.lastSeen, plan, party)) {
        mover.mood = Mood::Searching;
        mover.looks = 3;
        mover.wait = lookTime;
    }
}

} // namespace

Mover setOutOn(const Patrol& patrol, Cell home)
{
    return {.cell = home, .facing = patrol.facing, .post = home, .postFacing = patrol.facing};
}

bool fitsRoute(const Mover& mover, const Patrol& patrol, Cell home)
{
    return mover.letter < std::ssize(patrol.route)
           && cellsAlong(patrol.route, home)[mover.letter] == mover.post;
}

std::optional<Cone> coneOf(const Mover& mover, const Patrol& patrol)
{
    if (mover.mood == Mood::Dazed)
        return std::nullopt;
    return Cone{Point::of(mover.stride()), mover.facing,
                patrol.sight * Stride::length + Stride::length / 2};
}

void notice(Mover& mover, Cell party)
{
    mover.lastSeen = party;
    if (mover.mood == Mood::Searching) {
        mover.mood = Mood::Chasing;
        mover.wait = hesitation;
    } else if (!mover.isHunting()) {
        mover.mood = Mood::Alert;
        mover.wait = alertTime;
    }
}

void daze(Mover& mover)
{
    mover.mood = Mood::Dazed;
    mover.wait = dazedTime;
}

bool passTime(Mover& mover)
{
    mover.walk(mover.mood == Mood::Chasing ? chasePace : routePace);
    mover.wait = std::max(0, mover.wait - 1);
    return !mover.next && mover.wait == 0;
}

void decide(Mover& mover, const Patrol& patrol, const FloorPlan& plan, std::span<const Cell> party)
{
    if (mover.isHunting()) {
        chase(mover, plan, party);
    } else if (mover.mood == Mood::Searching && mover.looks > 0) {
        --mover.looks;
        mover.facing = turnedRight(mover.facing);
        mover.wait = lookTime;
    } else {
        if (mover.mood != Mood::Walking)
            mover.mood = Mood::Returning;
        keepToRoute(mover, patrol.route, plan, party);
    }
}

bool hasCaught(const Mover& mover, std::span<const Cell> party)
{
    return mover.mood == Mood::Chasing && !mover.next && memberBeside(mover.cell, party);
}

} // namespace ratking::world
