#pragma once

#include "core/base/text_encoding.h"
#include "core/content/text_table.h"

#include <QString>

namespace ratking::ui {

/// The texts that a language leaves in English. They are no errors: the game plays without them.
struct TranslationGaps {
    Diagnostics missing;
    /// Translated once, but the English has changed since.
    Diagnostics outdated;
};

/// Holds a Qt Linguist file against the campaign's texts, and reads its own marks for the
/// interface. A translation that would lose a placeholder or break the markup is a problem.
TranslationGaps auditTranslation(const SourceFile& file, const content::TextTable& texts,
                                 Diagnostics& problems);

} // namespace ratking::ui
