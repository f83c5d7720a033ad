#pragma once

#include "core/battle/prospect.h"
#include "ui/text/sentence.h"
#include "ui/text/words.h"

namespace ratking::ui {

/// What a move does, made from its data: aim, effects, prime, detonation, aftermath, conditions,
/// and what each mark, hazard or weather that it gives does. Under tempo it leaves out what then
/// does nothing.
Sentence describe(const battle::Move& move, const battle::Rulebook& rules, const Words& words,
                  bool byTempo = false);

/// Why `move` cannot be picked, or why it fails, as a whole sentence.
QString describe(battle::Hindrance why, const battle::Move& move);

/// Why a pick of `move` would come to nothing, or an empty sentence.
Sentence cautionAbout(const battle::Prospect& prospect, const battle::Move& move);

} // namespace ratking::ui
