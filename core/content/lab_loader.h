#pragma once

#include "core/content/content.h"

namespace ratking::content {

void loadPracticeKit(const SourceFile& file, PracticeKit& kit, Diagnostics& problems);

/// A puzzle's file is a scenario with a [puzzle] table. This needs the moves.
void loadPuzzle(const std::string& id, const SourceFile& file, Content& content,
                Diagnostics& problems);

} // namespace ratking::content
