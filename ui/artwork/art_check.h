#pragma once

#include "core/base/diagnostic.h"

#include <QStringList>

namespace ratking::ui {

/// Checks every drawing, and every puppet's rig, under "art" in these content folders. A file in a
/// later folder takes the place of one at the same path in an earlier.
void checkArt(const QStringList& folders, Diagnostics& problems);

} // namespace ratking::ui
