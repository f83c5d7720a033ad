#pragma once

#include "ui/storage/mod_folder.h"

#include <QDir>
#include <QList>

namespace ratking::ui {

/// The campaign under as many of some mods as will load.
struct ModdedGame {
    std::optional<content::Content> content; ///< Nothing only if the game's own files are broken.
    QStringList folders;                     ///< Of the mods that it has, for useMods().
    QList<Mod> leftOff;
};

/// The mods that a player has: those in the data folder, and those given on the command line.
class ModShelf {
public:
    ModShelf(const QString& dataFolder, QStringList givenFolders);

    QString folder() const { return m_folder.path(); }
    QList<Mod> given() const;
    /// By id, less any that one of the given stands in for.
    QList<Mod> installed() const;

    /// Lays on the installed mods with these ids and then the given ones, each only if the game
    /// still loads with it. `problems` are the game's own.
    ModdedGame load(const QStringList& ids, Diagnostics& problems) const;

private:
    QDir m_folder;
    QStringList m_givenFolders;
};

} // namespace ratking::ui
