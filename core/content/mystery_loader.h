#pragma once

#include "core/base/text_encoding.h"
#include "core/content/content.h"

namespace ratking::content {

/// Reads a chapter's mystery.toml. The speakers must have been loaded.
void loadMystery(const SourceFile& file, const std::string& chapter, Content& content,
                 Diagnostics& problems);

} // namespace ratking::content
