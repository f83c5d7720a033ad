#pragma once

#include "core/battle/setup.h"
#include "core/content/fields.h"

namespace ratking::content {

/// Reads a battle set up in a file. Whether its picks are legal shows only when it is played.
std::optional<battle::Scenario> loadScenario(const SourceFile& file, const battle::Rulebook& rules,
                                             Diagnostics& problems);

/// The same keys, from a table that may have others too.
battle::Scenario readScenario(Fields& fields, const battle::Rulebook& rules);

} // namespace ratking::content
