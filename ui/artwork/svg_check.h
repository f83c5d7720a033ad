#pragma once

#include "core/base/diagnostic.h"
#include "core/base/text_encoding.h"

namespace ratking::ui {

/// Reports all that Qt's SVG renderer would drop or get wrong without a word, and gives the ids
/// that the drawing has.
std::vector<std::string> checkSvg(const SourceFile& file, Diagnostics& problems);

} // namespace ratking::ui
