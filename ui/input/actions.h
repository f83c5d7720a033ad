#pragma once

#include <QString>

#include <optional>

class QKeyEvent;

namespace ratking::ui {

/// What a key means. Screens ask for this and never look at key codes.
enum class Action {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    Cancel, ///< One step back; where there is none to take, a game screen pauses.
    Skip,
    Log,
    PageUp,
    PageDown,
    Speed,
    Pause,
    Run,
    Repeat,
    Concede,
    // In the combat log.
    FilterWho,
    FilterKind,
    Search,
    Glossary,
    Copy,
    Export,
    Party,
    Journal,
};

std::optional<Action> actionOf(const QKeyEvent& event);

/// The row, counted from 0, that a number key from 1 to 9 picks.
std::optional<int> hotkeyRowOf(const QKeyEvent& event);

/// The name of the action's first key, for prompts.
QString keyNameOf(Action action);

} // namespace ratking::ui
