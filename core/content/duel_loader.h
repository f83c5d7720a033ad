#pragma once

#include "core/content/definitions.h"
#include "core/duel/rules.h"

namespace ratking::content {

/// What is in the folder `duels`.
struct DuelFiles {
    const SourceFile* rules = nullptr;
    std::vector<Definitions> marks;
    std::vector<Definitions> abilities;
    std::vector<Definitions> rivals;
};

/// Duels keep the arithmetic and the statuses of `battles`, and have their own moves and marks.
/// Those are filed among the texts as moves and passives, so their ids must not be in use.
duel::Rules loadDuels(const DuelFiles& files, const battle::Rulebook& battles, TextTable& texts,
                      Diagnostics& problems);

} // namespace ratking::content
