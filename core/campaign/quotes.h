#pragma once

#include "core/campaign/fight.h"
#include "core/campaign/state.h"

#include <span>

namespace ratking::campaign {

/// Answers a script function that quotes the playthrough's record, or the battle under way if
/// `fight` is not null. None for any other function.
std::optional<story::Value> quote(std::string_view function,
                                  std::span<const story::Value> arguments, const State& state,
                                  const Fight* fight);

} // namespace ratking::campaign
