#pragma once

#include "core/campaign/save.h"

#include <QDateTime>
#include <QDir>

namespace ratking::ui {

/// What a slot shows of the game in it. Everything is an id.
struct SaveSummary {
    Seed game = 0; ///< The saves of one playthrough share its seed.
    std::string chapter;
    std::string room;
    battle::Difficulty difficulty{};
    campaign::Activity activity{};
};

/// A place for one save: empty, readable, or holding a file that cannot be read.
struct SaveSlot {
    enum class Kind {
        Manual,
        Automatic,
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

/// The folder of saves. It remembers nothing, so it is right whatever else has written there.
class SaveShelf {
public:
    static constexpr int manualCount = 6;
    static constexpr int autosaveCount = 3;

    /// `content` must outlive this. The folder is made by the first save.
    SaveShelf(const QString& folder, const content::Content& content);

    QString folder() const { return m_folder.path(); }
    /// By number, the empty ones too.
    QList<SaveSlot> manualSlots() const;
    /// Every slot that is not empty, the newest first.
    QList<SaveSlot> usedSlots() const;

    bool save(int manualNumber, const campaign::Playthrough& game, Diagnostics& problems) const;
    /// Autosaves take turns, but none replaces a file that cannot be read or the latest save of
    /// another playthrough. If that leaves no slot, the shelf gains one.
    bool autosave(const campaign::Playthrough& game, Diagnostics& problems) const;
    /// Keeps the moment before `game`'s ending was chosen, in a slot of that playthrough's own.
    bool keepCrossroads(const campaign::Playthrough& game, Diagnostics& problems) const;
    /// Whether any playthrough here has come as far as an ending.
    bool hasCrossroads() const { return !numbersInUse(SaveSlot::Kind::Crossroads).isEmpty(); }

private:
    QList<int> numbersInUse(SaveSlot::Kind kind) const;
    int firstUnused(SaveSlot::Kind kind) const;
    QString pathOf(SaveSlot::Kind kind, int number) const;
    SaveSlot inspect(SaveSlot::Kind kind, int number) const;
    int nextAutosave(Seed game) const;
    bool write(const QString& path, const campaign::Playthrough& game, Diagnostics& problems) const;

    QDir m_folder;
    const content::Content& m_content;
};

} // namespace ratking::ui
