#pragma once

#include "core/campaign/conversation.h"
#include "core/campaign/json_field.h"

namespace ratking::campaign {

/// Lines are written by their ids, so that a history is read back in any language.
Json toJson(const History& history);

/// Leaves out whatever `content` no longer has.
History readHistory(const JsonField& json, const content::Content& content);

} // namespace ratking::campaign
