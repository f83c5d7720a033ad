#pragma once

#include "core/base/text_encoding.h"

namespace ratking::ui {

/// Whether a drawing keeps to itself: it names no other file, and is within the limits of size,
/// nesting and repetition. Reports the first way in which it does not.
bool keepsWithinBounds(const SourceFile& drawing, Diagnostics& problems);

} // namespace ratking::ui
