#pragma once

#include "core/content/content.h"
#include "core/story/runner.h"
#include "core/world/staging.h"

#include <deque>

namespace ratking::campaign {

/// Something that the game itself says in a conversation.
struct Notice {
    enum class Kind : std::uint8_t {
        Joined,
        OrbGiven,
        OrbStowed,
        OrbTaken,
        WordLearned,
        GearGiven,
        GearStowed,
        Rested,
        KeyFound,
        Unlocked,
        Locked,
        CacheOpened, ///< What was in it is announced next.
        Immune,
        Shared,
        CanSplit,
        ClueFound,
    };

    Kind kind;
    std::string member;
    std::string thing; ///< An orb's move, a word's spell, a piece of gear, a key or a clue.
    int found = 0;     ///< Of the chapter's caches, this one included.
    int caches = 0;
};

/// The option that the player took.
struct Reply {
    story::Line line;
};

/// What is on the stage while the party talks.
struct Conversation {
    using Remark = std::variant<story::Line, Notice, Reply>;

    std::string backdrop; ///< Empty unless the script has changed it: see Playthrough::backdrop().
    content::Mood mood = content::Mood::Plain;
    /// All that has been said. Unless there are options or a staging, the last is waiting for an
    /// Advance.
    std::vector<Remark> said;
    /// If there are any, they are waiting for a Choose, and at least one is enabled.
    std::vector<story::Option> options;
    /// A beat of a cutscene that is waiting for an Advance. `said` may be empty meanwhile.
    std::optional<world::Staging> staging;
    /// Whether it is played over the room itself: from a cutscene's first beat until a backdrop is
    /// named, and for a notice with no script.
    bool overRoom = false;
};

/// What has been said, announced and answered, oldest first.
using History = std::deque<Conversation::Remark>;

/// How many remarks are kept of the conversations that are over.
inline constexpr std::size_t longestHistory = 200;

} // namespace ratking::campaign
