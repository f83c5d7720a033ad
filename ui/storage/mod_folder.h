#pragma once

#include "core/content/content_files.h"

#include <QString>

namespace ratking::ui {

/// A folder that is laid out like the game's resources, and what it says of itself in mod.toml.
struct Mod {
    QString id; ///< The folder's name, by which saves and the settings know it.
    QString folder;
    QString name;
    QString about;
    Diagnostics problems; ///< Why it cannot be used, as far as that is known.
};

Mod modAt(const QString& folder);

/// Lays a mod over `files`. It may hold only plain files and folders, so nothing in it can lead
/// outside it; what is hidden is passed over.
void readMod(const QString& folder, content::ContentFiles& files, Diagnostics& problems);

} // namespace ratking::ui
