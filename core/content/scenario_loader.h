#pragma once

#include "core/base/text_encoding.h"
#include "core/battle/setup.h"

namespace ratking::content {

/// Reads a battle set up in a file. Whether its picks are legal shows only when it is played.
std::optional<battle::Scenario> loadScenario(const SourceFile& file, const battle::Rulebook& rules,
                                             Diagnostics& problems);

} // namespace ratking::content
