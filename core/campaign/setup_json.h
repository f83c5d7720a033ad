#pragma once

#include "core/battle/setup.h"
#include "core/campaign/json_field.h"

namespace ratking::campaign {

Json toJson(const battle::Role& role);
battle::Role readRole(const JsonField& json);

Json toJson(const battle::Setup& setup, const battle::Rulebook& rules);
/// What it gives fits on a board, whatever the file held.
battle::Setup readSetup(const JsonField& json, const battle::Rulebook& rules);

} // namespace ratking::campaign
