#pragma once

#include "core/campaign/save.h"

#include <QDateTime>
#include <QDir>
#include <QHash>
#include <QLockFile>

namespace ratking::ui {

/// What a slot shows of the game in it. Everything is an id.
struct SaveSummary {
    Seed game = 0; ///< The saves of one playthrough share its seed.
    std::string chapter;
    std::string room;
    battle::Difficulty difficulty{};
    campaign::Activity activity{};
    int secondsPlayed = 0;
};

/// A place for one save: empty, readable, or holding a file that cannot be read.
struct SaveSlot {
    enum class Kind {
        Manual,
        Automatic,
        Quick,
        Crossroads, ///< Kept from before the choice of an ending.
    };

    Kind kind = Kind::Manual;
    int number = 1;
    QString path;
    QDateTime savedAt;
    std::optional<SaveSummary> summary;
    Diagnostics problems;

    bool isBroken() const { return !problems.empty(); }
    bool isEmpty() const { return !summary && !isBroken(); }
};

std::optional<campaign::LoadedGame>
readSave(const QString& path, const content::Content& content, Diagnostics& problems,
         campaign::Audience audience = campaign::Audience::Watching);

/// Where the picture of a save is, if it has one.
QString thumbnailPathOf(const QString& savePath);

/// The folder of saves. Any number of shelves may read it, but only the first to write there may
/// write, until that one is gone.
class SaveShelf {
public:
    static constexpr int manualCount = 6;
    static constexpr int autosaveCount = 3;

    /// What is to be saved.
    struct Moment {
        const campaign::Playthrough& game;
        int secondsPlayed = 0;
    };

    /// `content` must outlive this. The folder is made by the first save.
    SaveShelf(const QString& folder, const content::Content& content);

    QString folder() const { return m_folder.path(); }
    /// By number, the empty ones too.
    QList<SaveSlot> manualSlots() const;
    /// Every slot that is not empty, the newest first.
    QList<SaveSlot> usedSlots() const;
    /// Whether any playthrough here has come as far as an ending.
    bool hasCrossroads() const { return !numbersInUse(SaveSlot::Kind::Crossroads).isEmpty(); }

    /// Takes the folder ahead of the first save, or says why no save will succeed.
    bool claim(Diagnostics& problems);

    /// These four give the file that they wrote.
    std::optional<QString> save(int manualNumber, const Moment& moment, Diagnostics& problems);
    /// Autosaves take turns, but none replaces a file that cannot be read or the latest save of
    /// another playthrough. If that leaves no slot, the shelf gains one. A battle that is lost is
    /// saved as it would begin again.
    std::optional<QString> autosave(const Moment& moment, Diagnostics& problems);
    /// Each playthrough has a slot of its own for this, and for the next.
    std::optional<QString> quickSave(const Moment& moment, Diagnostics& problems);
    /// Keeps the moment before the game's ending was chosen.
    std::optional<QString> keepCrossroads(const Moment& moment, Diagnostics& problems);

private:
    /// What a file held when it had this size, and the time in `slot`.
    struct Reading {
        qint64 size = 0;
        SaveSlot slot;
    };

    QList<int> numbersInUse(SaveSlot::Kind kind) const;
    int firstUnused(SaveSlot::Kind kind) const;
    QString pathOf(SaveSlot::Kind kind, int number) const;
    SaveSlot inspect(SaveSlot::Kind kind, int number) const;
    int nextAutosave(Seed game) const;
    int ownNumber(SaveSlot::Kind kind, Seed game) const;
    std::optional<QString> write(SaveSlot::Kind kind, int number, const Moment& moment,
                                 Diagnostics& problems);

    QDir m_folder;
    const content::Content& m_content;
    QLockFile m_lock;
    /// By path. Every autosave looks at every slot, and a late save is slow to read.
    mutable QHash<QString, Reading> m_readings;
};

} // namespace ratking::ui
