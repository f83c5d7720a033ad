#pragma once

#include "core/content/fields.h"
#include "core/duel/rules.h"

// The people of duels. The abilities must have been loaded.
namespace ratking::content {

/// The keys `party` and `reliefs`.
void readDuelParty(Fields& fields, duel::Rules& rules, TextTable& texts);
void readRival(const std::string& id, Fields& fields, duel::Rules& rules, TextTable& texts);

} // namespace ratking::content
