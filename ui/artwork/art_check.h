#pragma once

#include "core/base/diagnostic.h"

#include <QStringList>

namespace ratking::ui {

/// A mod is checked at every start, when there is no time for the drawings under it.
enum class ArtChecked { All, LastFolder };

/// Checks every drawing, and every puppet's rig, under "art" in these content folders. A file in a
/// later folder takes the place of one at the same path in an earlier.
void checkArt(const QStringList& folders, Diagnostics& problems,
              ArtChecked checked = ArtChecked::All);

} // namespace ratking::ui
