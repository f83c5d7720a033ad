#pragma once

#include "core/base/diagnostic.h"
#include "ui/stage/rig.h"

#include <QStringList>

namespace ratking::ui {

/// Reads a rig for a drawing that has the groups `drawn`; docs/art.md has the format. Shared poses
/// come from the first of `poseFolders` that has them. Nothing if anything was reported.
std::optional<Rig> readRig(const QString& path, const std::vector<std::string>& drawn,
                           const QStringList& poseFolders, Diagnostics& problems);

} // namespace ratking::ui
