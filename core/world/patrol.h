#pragma once

#include "core/world/floor_plan.h"
#include "core/world/sight.h"

#include <span>

// How a patrol walks its route, gives chase, looks about and returns.
namespace ratking::world {

/// A patrol at the start of its route.
Mover setOutOn(const Patrol& patrol, Cell home);
/// Whether a saved patrol still fits its route, which may have been edited since.
bool fitsRoute(const Mover& mover, const Patrol& patrol, Cell home);

/// Nothing while it is dazed.
std::optional<Cone> coneOf(const Mover& mover, const Patrol& patrol);

/// It has the party in sight, on that cell.
void notice(Mover& mover, Cell party);
/// The party has touched it, or it the party. If it is left standing, it gives them time to go.
void daze(Mover& mover);

/// Lets a tick pass. True if it has finished what it was doing, and must decide().
bool passTime(Mover& mover);
/// `plan` has everything in the way but the patrol itself and the party, which is on `party`.
void decide(Mover& mover, const Patrol& patrol, const FloorPlan& plan, std::span<const Cell> party);

/// Whether it is after the party, and within reach of one of them.
bool hasCaught(const Mover& mover, std::span<const Cell> party);

} // namespace ratking::world
