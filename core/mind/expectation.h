#pragma once

#include "core/mind/log.h"

namespace ratking::mind {

/// What the mind expects `member` to do in this turn, the likeliest first, when it plays `seer`
/// with this memory. `seen` is the enemies' observation, so only moves that it has watched can be
/// named.
std::vector<battle::MoveId> expectedOf(battle::Slot member, const battle::Observation& seen,
                                       const Log& log, battle::Slot seer, battle::MemoryTier tier);

} // namespace ratking::mind
