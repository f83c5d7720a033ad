#pragma once

#include "core/content/content_files.h"

namespace ratking::content {

/// Loads everything and proves every reference that play depends on, or reports why not.
std::optional<Content> loadContent(const ContentFiles& files, Diagnostics& problems);

} // namespace ratking::content
