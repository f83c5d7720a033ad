#pragma once

#include "core/content/content.h"

namespace ratking::content {

/// Reports whatever a chapter.toml names that does not exist or does not fit.
void checkChapter(const Chapter& chapter, const Content& content, Diagnostics& problems);

} // namespace ratking::content
