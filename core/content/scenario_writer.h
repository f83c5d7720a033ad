#pragma once

#include "core/battle/setup.h"

namespace ratking::content {

/// The text of a scenario file. It has no word for spent stacks, or for the moves that the campaign
/// grants, and its turns must name only the combatants. Namesakes are numbered.
std::string writeScenario(const battle::Scenario& scenario, const battle::Rulebook& rules);

} // namespace ratking::content
