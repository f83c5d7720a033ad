#pragma once

#include <QString>

#include <optional>

class QKeyEvent;

namespace ratking::ui {

/// What a key or a button means. Screens ask for this and never look at key codes.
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
    QuickSave,
    QuickLoad,
    Surroundings, ///< The list of a room's people and exits.
    FullScreen,
    SelfVoicing,
    Magnify, ///< The reading glass.
    // In a conversation.
    RollBack,
    AutoAdvance,
    HideBox,
    Explain, ///< In the Battle Lab: the mind's reasons, or a puzzle's hint.
    // These come to a screen as rows: see rowOf().
    Pick1,
    Pick2,
    Pick3,
    Pick4,
    Pick5,
    Pick6,
    Pick7,
    Pick8,
    Pick9,
    Ability1,
    Ability2,
    Ability3,
    Ability4,
    Ability5,
};

/// A kind of screen. A pad has few buttons, so one may mean something else in each.
enum class Scope { Menu, Room, Talk, Battle, Log, Duel };

/// What a key, or a pad's button, is bound to. Of several actions, it is the one for `scope`.
std::optional<Action> actionOf(const QKeyEvent& event, Scope scope = Scope::Menu);

/// The row, counted from 0, that a Pick or an Ability stands for.
std::optional<int> rowOf(Action action);

/// The name of the action's first key as it is on the player's keyboard, or of its first button if
/// a pad was used last. Empty if it has none.
QString keyNameOf(Action action);

} // namespace ratking::ui
