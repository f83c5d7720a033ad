#pragma once

#include "core/campaign/state.h"

namespace ratking::campaign {

struct CacheCount {
    int found = 0;
    int all = 0;
};

CacheCount cacheCount(const State& state, const content::Content& content,
                      std::string_view chapter);
/// For the chapter whose room the party is in.
CacheCount cacheCount(const State& state, const content::Content& content);

/// Shuffles a chapter's orbs and gear into those of its caches that hold nothing yet, by the seed.
/// What has been dealt stays, so a cache that a later release adds gets what is left.
void dealCaches(State& state, const content::Content& content, const content::Chapter& chapter);

} // namespace ratking::campaign
