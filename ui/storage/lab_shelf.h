#pragma once

#include "core/base/diagnostic.h"

#include <QDir>

namespace ratking::ui {

/// What the Battle Lab keeps in the data folder: scenario files, and which puzzles are solved.
class LabShelf {
public:
    explicit LabShelf(const QString& dataFolder) : m_data(dataFolder) {}

    QString scenarioFolder() const { return m_data.filePath("scenarios"); }
    /// Their paths, the newest first.
    QStringList scenarios() const;
    /// Into a new file, whose path it gives. Empty if it failed.
    QString saveScenario(const std::string& text, Diagnostics& problems) const;

    /// Their ids.
    QStringList solvedPuzzles() const;
    bool noteSolved(const QString& puzzle, Diagnostics& problems) const;

private:
    QString solvedPath() const { return m_data.filePath("solved-puzzles.txt"); }

    QDir m_data;
};

} // namespace ratking::ui
