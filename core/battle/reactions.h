#pragma once

#include "core/battle/pipeline.h"

namespace ratking::battle {

/// Twenty entities that each answer all the others do end, but only after 20! answers.
inline constexpr int mostReactions = 200;

/// Lets passives answer each entry from `first` on, in order, and then each other's answers.
/// A reaction never fires when it is among its own causes.
void react(Pipeline& pipeline, std::size_t first);

} // namespace ratking::battle
