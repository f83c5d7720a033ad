#pragma once

#include "core/battle/rulebook.h"
#include "core/content/fields.h"

namespace ratking::content {

/// Reads sigils.toml, and adds each spell that its parts make to the moves. A spell's name is put
/// together here and filed whole, so that a translator can word each as the language wants.
void loadSigils(const SourceFile& file, battle::Rulebook& rules, TextTable& texts,
                Diagnostics& problems);

/// The ids that scripts know the secret words by.
std::vector<std::string> wordIds(const battle::Rulebook& rules);
/// The id of a secret word's spell.
std::string spellIdOfWord(std::string_view word);

/// An entity's `words` and `dice`: the secret words that it knows, and its first turn's dice.
battle::Stone readStone(Fields& fields, const battle::Rulebook& rules);

} // namespace ratking::content
