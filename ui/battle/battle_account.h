#pragma once

#include "ui/battle/presenter.h"

// A battle in sentences, for a player who cannot see it. They hold nothing that the screen hides.

namespace ratking::ui {

/// The lines of this turn and the one before, as far as they have been played, by entry id.
QList<std::pair<int, QString>> latestTurnsOf(const LogModel& log);

/// Who is picking, and what the cursor is on; or the forecast, once everyone has picked.
QStringList choiceAtHand(Presenter& presenter);

} // namespace ratking::ui
