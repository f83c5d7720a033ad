#pragma once

#include "ui/window/main_window.h"

#include <QJsonObject>

namespace ratking::app {

/// Plays the heaviest scenes in a window that has just been shown at the title, with real key
/// events and the game's own timers, and says what they cost. docs/performance.md has the method.
QJsonObject benchFrames(ui::MainWindow& window, const content::Content& content);

} // namespace ratking::app
