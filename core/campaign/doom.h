#pragma once

#include "core/campaign/playthrough.h"

namespace ratking::campaign {

/// The game that these commands lead to, which nobody watches.
std::unique_ptr<Playthrough> replayed(const content::Content& content, const State& checkpoint,
                                      const std::vector<Command>& commands);

/// A second game at the same moment, which nobody watches.
std::unique_ptr<Playthrough> copyOf(const Playthrough& game);

/// Whether the battle is lost, though the player may not have been shown that yet.
bool isDoomed(const Playthrough& game);

/// What a doomed game would be after a Retry.
std::unique_ptr<Playthrough> retried(const Playthrough& doomed);

} // namespace ratking::campaign
