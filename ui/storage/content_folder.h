#pragma once

#include "core/battle/setup.h"
#include "core/content/content_loader.h"

#include <QString>

namespace ratking::ui {

/// Reads the game's own content folder into `files`; readMod() is for anybody else's.
void readContentFolder(const QString& folder, content::ContentFiles& files, Diagnostics& problems);

/// The campaign that the programs were built or installed with, under the mods in use.
content::ContentFiles readShippedFiles(Diagnostics& problems);
std::optional<content::Content> loadShippedContent(Diagnostics& problems);

/// One of the scenarios that come with it, by its file's name without ".toml".
std::optional<battle::Scenario>
loadShippedScenario(const QString& name, const battle::Rulebook& rules, Diagnostics& problems);

} // namespace ratking::ui
