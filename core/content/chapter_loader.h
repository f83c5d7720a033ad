#pragma once

#include "core/content/content.h"
#include "core/content/definitions.h"

namespace ratking::content {

/// Reads a chapter.toml into `chapter`, which has its id, and files what it names in `content`.
void loadChapterFile(const SourceFile& file, Chapter& chapter, Content& content,
                     Diagnostics& problems);

void loadScenes(const Definitions& file, Content& content, Diagnostics& problems);

} // namespace ratking::content
