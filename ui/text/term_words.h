#pragma once

#include "core/battle/rulebook.h"
#include "ui/text/sentence.h"

/// The vocabulary of battle in the current language. Every number comes from the rulebook.
namespace ratking::ui::terms {

Sentence name(battle::Status status);
Sentence name(battle::PrimeType type);
Sentence name(battle::Stat stat);
Sentence name(battle::Element element);
/// "ATK", for where there is little room.
QString abbreviation(battle::Stat stat);

Sentence number(int value);
/// "+2", "0" or "−1".
Sentence signedNumber(int value);
Sentence percent(int value);
/// "×1.1".
Sentence factor(Hundredths value);
/// "2.5 s", and "1:05".
Sentence seconds(battle::Ticks ticks);
Sentence clockTime(battle::Ticks ticks);
/// How long something lasts in real time, given its `turns`.
Sentence lastingTicks(battle::Ticks afterThis);

/// One line on what it does and when it ends.
Sentence explain(battle::Status status, const battle::Rulebook& rules);
Sentence explain(battle::PrimeType type, const battle::Rulebook& rules);

} // namespace ratking::ui::terms
