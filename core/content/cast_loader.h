#pragma once

#include "core/content/content.h"
#include "core/content/definitions.h"

// Everyone in the campaign: who speaks, who fights for the party, and who fights against it.
namespace ratking::content {

void loadSpeakers(const SourceFile& file, Content& content, Diagnostics& problems);
/// These two need the moves.
void loadMembers(const Definitions& file, Content& content, Diagnostics& problems);
void loadEnemies(const Definitions& file, Content& content, Diagnostics& problems);
/// This needs the enemies.
void loadEncounters(const Definitions& file, const std::string& chapter, Content& content,
                    Diagnostics& problems);

/// A list of from 1 to `most` of the `known` ids.
std::vector<std::string> readIdList(const Field& list, const std::vector<std::string>& known,
                                    std::size_t most);

Phrase alreadyDefined(const std::string& id);
Phrase countsUnderTempo();

} // namespace ratking::content
