#include "ui/storage/save_shelf.h"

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
    case SaveSlot::Kind::Crossroads: break;
    }
    return "crossroads";
}

} // namespace

std::optional<campaign::LoadedGame> readSave(const QString& path, const content::Content& content,
                                             Diagnostics& problems, campaign::Audience audience)
{
    const std::optional<SourceFile> file = readFile(path, problems);
    return file ? campaign::loadGame(*file, content, problems, audience) : std::nullopt;
}

SaveShelf::SaveShelf(const QString& folder, const content::Content& content)
    : m_folder(folder),
      m_content(content)
{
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
    for (const SaveSlot::Kind kind : {SaveSlot::Kind::Automatic, SaveSlot::Kind::Crossroads}) {
        for (const int number : numbersInUse(kind))
            found << inspect(kind, number);
    }
    found.removeIf(std::mem_fn(&SaveSlot::isEmpty));
    std::ranges::stable_sort(found, std::greater(), &SaveSlot::savedAt);
    return found;
}

bool SaveShelf::save(int manualNumber, const campaign::Playthrough& game,
                     Diagnostics& problems) const
{
    return write(pathOf(SaveSlot::Kind::Manual, manualNumber), game, problems);
}

bool SaveShelf::autosave(const campaign::Playthrough& game, Diagnostics& problems) const
{
    const int number = nextAutosave(game.state().seed);
    return write(pathOf(SaveSlot::Kind::Automatic, number), game, problems);
}

bool SaveShelf::keepCrossroads(const campaign::Playthrough& game, Diagnostics& problems) const
{
    constexpr auto kind = SaveSlot::Kind::Crossroads;
    int number = firstUnused(kind);
    for (const int used : numbersInUse(kind)) {
        const std::optional<SaveSummary> summary = inspect(kind, used).summary;
        if (summary && summary->game == game.state().seed)
            number = used;
    }
    return write(pathOf(kind, number), {m_content, campaign::atCrossroads(game.state())}, problems);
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
    if (const auto loaded =
            readSave(slot.path, m_content, slot.problems, campaign::Audience::None)) {
        const campaign::State& state = loaded->game->state();
        slot.summary = {state.seed, state.chapter, state.room, state.difficulty,
                        loaded->game->activity()};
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

bool SaveShelf::write(const QString& path, const campaign::Playthrough& game,
                      Diagnostics& problems) const
{
    // Saves are ordered by their files' times. The file system's clock is coarse, and the
    // machine's may have been put back, so each is dated after all that are there.
    QDateTime savedAt = QDateTime::currentDateTime();
    for (const QFileInfo& other : QDir(folder()).entryInfoList({"*.json"}, QDir::Files))
        savedAt = std::max(savedAt, other.lastModified().addMSecs(1));

    m_folder.mkpath(".");
    if (!writeFile(path, campaign::saveGame(game), problems))
        return false;
    if (QFile file(path); file.open(QIODevice::ReadWrite))
        file.setFileTime(savedAt, QFileDevice::FileModificationTime);
    return true;
}

} // namespace ratking::ui
