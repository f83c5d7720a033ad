#include "ui/storage/lab_shelf.h"

#include "ui/storage/files.h"

namespace ratking::ui {

QStringList LabShelf::scenarios() const
{
    QStringList paths;
    for (const QFileInfo& file : QDir(scenarioFolder()).entryInfoList(QDir::Files, QDir::Time))
        paths << file.filePath();
    return paths;
}

QString LabShelf::saveScenario(const std::string& text, Diagnostics& problems) const
{
    return writeNumberedFile(scenarioFolder(), "lab-%1.toml", text, problems);
}

QStringList LabShelf::solvedPuzzles() const
{
    Diagnostics unread; // With no file, none is solved.
    const std::optional<SourceFile> file = readFile(solvedPath(), unread);
    const std::optional<std::string> text = file ? decodeText(*file, unread) : std::nullopt;
    return QString::fromStdString(text.value_or("")).simplified().split(' ', Qt::SkipEmptyParts);
}

bool LabShelf::noteSolved(const QString& puzzle, Diagnostics& problems) const
{
    const QStringList solved = solvedPuzzles();
    if (solved.contains(puzzle))
        return true;
    m_data.mkpath(".");
    return writeFile(solvedPath(), ((solved + QStringList{puzzle}).join('\n') + '\n').toUtf8(),
                     problems);
}

} // namespace ratking::ui
