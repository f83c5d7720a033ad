#pragma once

#include "core/base/text_encoding.h"
#include "core/campaign/playthrough.h"

namespace ratking::campaign {

/// The newest format that loadGame() reads, and the one that saveGame() writes.
inline constexpr int saveFormatVersion = 1;

/// The playthrough at this very moment, in a battle or a conversation too, as JSON text.
std::string saveGame(const Playthrough& game, int secondsPlayed = 0);

struct LoadedGame {
    std::unique_ptr<Playthrough> game;
    /// The content or the rules have changed under the save, so it resumes at the start of the
    /// conversation or battle that it was made in. The player should be told.
    bool resumedEarlier = false;
    int secondsPlayed = 0; ///< By the clock of whoever saved it; 0 if nobody kept count.
};

/// Reads a save, or reports with file and line why it cannot be read.
std::optional<LoadedGame> loadGame(const SourceFile& file, const content::Content& content,
                                   Diagnostics& problems, Audience audience = Audience::Watching);

} // namespace ratking::campaign
