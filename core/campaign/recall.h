#pragma once

#include "core/campaign/state.h"
#include "core/story/runner.h"

namespace ratking::campaign {

/// The leader's memory as far as it has come back: the lines that the campaign's `memory` node
/// would say now, up to any choice. Its commands are passed over.
std::vector<story::Line> recall(const State& state, const content::Content& content);

} // namespace ratking::campaign
