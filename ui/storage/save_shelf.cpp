#include "ui/storage/save_shelf.h"

#include "core/campaign/doom.h"
#include "core/campaign/ending.h"
#include "ui/storage/files.h"

#include <QRegularExpression>

namespace ratking::ui {
namespace {

QString stemOf(SaveSlot::Kind kind)
{
    switch (kind) {
    case SaveSlot::Kind::Manual: return "slot";
    case SaveSlot::Kind::Automatic: return "autosave";
    case SaveSlot::Kind::Quick: return "quick";
    case SaveSlot::Kind::Crossroads: break;
    }
    return "crossroads";
}

SaveSummary summaryOf(const SaveShelf::Moment& moment)
{
    const campaign::State& state = moment.game.state();
    return {state.seed,       state.chapter,          state.room,
            state.difficulty, moment.game.activity(), moment.secondsPlayed};
}

} // namespace

std::optional<campaign::LoadedGame> readSave(const QString& path, const content::Content& content,
                                             Diagnostics& problems, campaign::Audience audience)
{
    const std::optional<SourceFile> file = readFile(path, problems);
    return file ? campaign::loadGame(*file, content, problems, audience) : std::nullopt;
}

QString thumbnailPathOf(const QString& savePath)
{
    const QFileInfo save(savePath);
    return save.dir().filePath(save.completeBaseName() + ".png");
}

SaveShelf::SaveShelf(const QString& folder, const content::Content& content)
    : m_folder(folder),
      m_content(content),
      m_lock(m_folder.filePath("in-use.lock"))
{
    // The system lets nobody remove the lock of a program that is still running, so any that can
    // be removed was left by a crash, however lately.
    m_lock.setStaleLockTime(1);
}

QList<SaveSlot> SaveShelf::manualSlots() const
{
    QList<SaveSlot> found;
    for (int number = 1; number <= manualCount; ++number)
        found << inspect(SaveSlot::Kind::Manual, number);
    return found;
}

QList<SaveSlot> SaveShelf::usedSlots() const
{
    QList<SaveSlot> found = manualSlots();
    for (const SaveSlot::Kind kind :
         {SaveSlot::Kind::Automatic, SaveSlot::Kind::Quick, SaveSlot::Kind::Crossroads}) {
        for (const int number : numbersInUse(kind))
            found << inspect(kind, number);
    }
    found.removeIf(std::mem_fn(&SaveSlot::isEmpty));
    std::ranges::stable_sort(found, std::greater(), &SaveSlot::savedAt);
    return found;
}

bool SaveShelf::claim(Diagnostics& problems)
{
    m_folder.mkpath(".");
    if (m_lock.isLocked() || m_lock.tryLock())
        return true;
    problems.push_back(
        {{folder().toStdString()},
         m_lock.error() == QLockFile::LockFailedError
             ? RK_PHRASE("Files",
                         "another copy of Ratking is saving here; close it to save from this one")
             : RK_PHRASE("Files", "this folder is read-only, or its disk is full")});
    return false;
}

std::optional<QString> SaveShelf::save(int manualNumber, const Moment& moment,
                                       Diagnostics& problems)
{
    return write(SaveSlot::Kind::Manual, manualNumber, moment, problems);
}

std::optional<QString> SaveShelf::autosave(const Moment& moment, Diagnostics& problems)
{
    const auto again = campaign::isDoomed(moment.game) ? campaign::retried(moment.game) : nullptr;
    return write(SaveSlot::Kind::Automatic, nextAutosave(moment.game.state().seed),
                 {again ? *again : moment.game, moment.secondsPlayed}, problems);
}

std::optional<QString> SaveShelf::quickSave(const Moment& moment, Diagnostics& problems)
{
    constexpr auto kind = SaveSlot::Kind::Quick;
    return write(kind, ownNumber(kind, moment.game.state().seed), moment, problems);
}

std::optional<QString> SaveShelf::keepCrossroads(const Moment& moment, Diagnostics& problems)
{
    constexpr auto kind = SaveSlot::Kind::Crossroads;
    const campaign::Playthrough before(m_content, campaign::atCrossroads(moment.game.state()));
    return write(kind, ownNumber(kind, before.state().seed), {before, moment.secondsPlayed},
                 problems);
}

QList<int> SaveShelf::numbersInUse(SaveSlot::Kind kind) const
{
    const QRegularExpression pattern('^' + stemOf(kind) + R"(-([1-9][0-9]{0,5})\.json$)");
    QList<int> numbers;
    for (const QString& name : QDir(folder()).entryList()) {
        if (const QRegularExpressionMatch match = pattern.match(name); match.hasMatch())
            numbers << match.captured(1).toInt();
    }
    return numbers;
}

int SaveShelf::firstUnused(SaveSlot::Kind kind) const
{
    int unused = 1;
    while (QFileInfo::exists(pathOf(kind, unused)))
        ++unused;
    return unused;
}

QString SaveShelf::pathOf(SaveSlot::Kind kind, int number) const
{
    return m_folder.filePath(QStringLiteral("%1-%2.json").arg(stemOf(kind)).arg(number));
}

SaveSlot SaveShelf::inspect(SaveSlot::Kind kind, int number) const
{
    SaveSlot slot{kind, number, pathOf(kind, number)};
    const QFileInfo file(slot.path);
    if (!file.exists())
        return slot;
    slot.savedAt = file.lastModified();
    if (const auto known = m_readings.constFind(slot.path); known != m_readings.cend()
                                                            && known->size == file.size()
                                                            && known->slot.savedAt == slot.savedAt)
        return known->slot;
    if (const auto loaded =
            readSave(slot.path, m_content, slot.problems, campaign::Audience::None)) {
        slot.summary = summaryOf({*loaded->game, loaded->secondsPlayed});
        m_readings[slot.path] = {file.size(), slot};
    }
    return slot;
}

int SaveShelf::nextAutosave(Seed game) const
{
    const int unused = firstUnused(SaveSlot::Kind::Automatic);
    if (unused <= autosaveCount)
        return unused;

    std::optional<int> oldestSpare;
    std::set<Seed> savedLater{game};
    for (const SaveSlot& slot : usedSlots()) {
        const bool superseded = slot.summary && !savedLater.insert(slot.summary->game).second;
        if (superseded && slot.kind == SaveSlot::Kind::Automatic)
            oldestSpare = slot.number;
    }
    return oldestSpare.value_or(unused);
}

int SaveShelf::ownNumber(SaveSlot::Kind kind, Seed game) const
{
    for (const int used : numbersInUse(kind)) {
        const std::optional<SaveSummary> summary = inspect(kind, used).summary;
        if (summary && summary->game == game)
            return used;
    }
    return firstUnused(kind);
}

std::optional<QString> SaveShelf::write(SaveSlot::Kind kind, int number, const Moment& moment,
                                        Diagnostics& problems)
{
    // Where no lock can be made, writing fails as well, and knows better why.
    if (Diagnostics refusal; !claim(refusal) && m_lock.error() == QLockFile::LockFailedError) {
        problems.push_back(refusal.front());
        return std::nullopt;
    }

    // Saves are ordered by their files' times. The file system's clock is coarse, and the
    // machine's may have been put back, so each is dated after all that are there.
    QDateTime savedAt = QDateTime::currentDateTime();
    for (const QFileInfo& other : QDir(folder()).entryInfoList({"*.json"}, QDir::Files))
        savedAt = std::max(savedAt, other.lastModified().addMSecs(1));

    QString path = pathOf(kind, number);
    if (!writeFile(path, campaign::saveGame(moment.game, moment.secondsPlayed), problems))
        return std::nullopt;
    QFile::remove(thumbnailPathOf(path));
    if (QFile file(path); file.open(QIODevice::ReadWrite))
        file.setFileTime(savedAt, QFileDevice::FileModificationTime);
    const QFileInfo written(path);
    m_readings[path] = {written.size(),
                        {kind, number, path, written.lastModified(), summaryOf(moment)}};
    return path;
}

} // namespace ratking::ui
