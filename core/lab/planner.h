#pragma once

#include "core/battle/observation.h"

namespace ratking::lab {

class Thrift;

/// The planner's picks. It tries each member's moves in turn against the others' present picks,
/// playing out this turn and a plain next one against a guess at the enemy. It knows no move by
/// name: whatever the pipeline makes of one is what it is worth. With `thrift`, it weighs what the
/// picks cost in presses too.
battle::Picks planAhead(const battle::Observation& seen, const battle::Picks& intents, Dice& dice,
                        const Thrift* thrift = nullptr);

} // namespace ratking::lab
