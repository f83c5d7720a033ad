#pragma once

#include "ui/stage/cutouts.h"
#include "ui/stage/rig.h"

#include <memory>

namespace ratking::ui {

/// A drawing and the rig that moves it.
struct Figure {
    Cutouts cutouts;
    Rig rig;
};

/// Reads `<id>.svg`, `<id>.toml` and the shared poses that it names each from the first of
/// `folders` that has it; docs/art.md has the format. Null if anything was reported.
std::shared_ptr<const Figure> loadFigure(const QStringList& folders, const QString& id,
                                         Diagnostics& problems);

} // namespace ratking::ui
