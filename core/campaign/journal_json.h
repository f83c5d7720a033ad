#pragma once

#include "core/campaign/journal.h"
#include "core/campaign/json_field.h"
#include "core/campaign/notebook.h"

namespace ratking::campaign {

Json toJson(const Journal& journal);

/// Ids that the content no longer has are kept: whoever shows the journal passes over them.
Journal readJournal(const JsonField& json);

Json toJson(const Notebook& notebook);
Notebook readNotebook(const JsonField& json);

} // namespace ratking::campaign
