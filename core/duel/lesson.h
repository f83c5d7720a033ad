#pragma once

#include "core/battle/ledger.h"
#include "core/duel/rules.h"

namespace ratking::duel {

/// The feat of the party's that this event is, if it is one.
std::optional<Feat> featIn(const battle::Event& event);

} // namespace ratking::duel
