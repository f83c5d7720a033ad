#include "ui/storage/replay_shelf.h"

#include "core/lab/replays.h"
#include "ui/storage/files.h"

#include <QRegularExpression>

namespace ratking::ui {
namespace {

/// The numbers of the files that the game has written into `folder`, the lowest first.
QList<int> replayNumbersIn(const QDir& folder)
{
    static const QRegularExpression ours(QStringLiteral("^battle-([1-9][0-9]{0,7})\\.replay$"));
    QList<int> numbers;
    for (const QString& name : folder.entryList(QDir::Files)) {
        if (const QRegularExpressionMatch match = ours.match(name); match.hasMatch())
            numbers << match.captured(1).toInt();
    }
    std::ranges::sort(numbers);
    return numbers;
}

QString replayPathIn(const QDir& folder, int number)
{
    return folder.filePath(QStringLiteral("battle-%1.replay").arg(number));
}

QString nextReplayPathIn(const QDir& folder)
{
    const QList<int> numbers = replayNumbersIn(folder);
    return replayPathIn(folder, numbers.isEmpty() ? 1 : numbers.last() + 1);
}

} // namespace

std::optional<campaign::Replay> readReplay(const QString& path, const battle::Rulebook& rules,
                                           Diagnostics& problems)
{
    const std::optional<SourceFile> file = readFile(path, problems);
    return file ? campaign::loadReplay(*file, rules, problems) : std::nullopt;
}

bool writeReplay(const QString& path, const campaign::Recording& recording,
                 const battle::Rulebook& rules, Diagnostics& problems)
{
    return writeFile(path, campaign::saveReplay(lab::replayOf(rules, recording), rules), problems);
}

QList<ReplayFile> ReplayShelf::files() const
{
    QList<ReplayFile> all;
    for (const bool recent : {false, true}) {
        for (const QFileInfo& file :
             (recent ? recentFolder() : m_folder).entryInfoList(QDir::Files))
            all.append({file.filePath(), file.lastModified(), recent});
    }
    std::ranges::sort(all, std::greater(), [](const ReplayFile& file) {
        return std::tuple(file.writtenAt, file.path.size(), file.path);
    });
    return all;
}

bool ReplayShelf::record(const campaign::Recording& recording, const battle::Rulebook& rules,
                         Diagnostics& problems) const
{
    const QDir recent = recentFolder();
    recent.mkpath(".");
    if (!writeReplay(nextReplayPathIn(recent), recording, rules, problems))
        return false;
    const QList<int> numbers = replayNumbersIn(recent);
    for (qsizetype oldest = 0; oldest + recentKept < numbers.size(); ++oldest)
        QFile::remove(replayPathIn(recent, numbers[oldest]));
    return true;
}

QString ReplayShelf::keep(const ReplayFile& file) const
{
    const QString path = nextReplayPathIn(m_folder);
    return QFile::rename(file.path, path) ? path : QString();
}

} // namespace ratking::ui
