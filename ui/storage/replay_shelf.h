#pragma once

#include "core/campaign/replay.h"

#include <QDateTime>
#include <QDir>

namespace ratking::ui {

std::optional<campaign::Replay> readReplay(const QString& path, const battle::Rulebook& rules,
                                           Diagnostics& problems);
bool writeReplay(const QString& path, const campaign::Recording& recording,
                 const battle::Rulebook& rules, Diagnostics& problems);

/// A file among the replays, which may or may not be one.
struct ReplayFile {
    QString path;
    QDateTime writtenAt;
    bool recent = false; ///< The game wrote it, and will drop it in time.
};

/// The folder of replays. The game records into `recent` within it, and never touches the rest.
class ReplayShelf {
public:
    static constexpr int recentKept = 50;

    explicit ReplayShelf(const QString& folder) : m_folder(folder) {}

    QString folder() const { return m_folder.path(); }
    /// The newest first.
    QList<ReplayFile> files() const;

    bool record(const campaign::Recording& recording, const battle::Rulebook& rules,
                Diagnostics& problems) const;
    /// Moves a recent one among those that stay, and gives its new path. Empty if it failed.
    QString keep(const ReplayFile& file) const;

private:
    QDir recentFolder() const { return m_folder.filePath("recent"); }

    QDir m_folder;
};

} // namespace ratking::ui
