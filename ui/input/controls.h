#pragma once

#include "ui/input/keyboard_layout.h"
#include "ui/input/keymap.h"

#include <QCoreApplication>

namespace ratking::ui {

/// What the player has in their hands. One is in force for the whole program, as a style is.
struct Controls {
    Q_DECLARE_TR_FUNCTIONS(Controls)

public:
    Keymap keymap;
    KeyboardLayout layout;
    Device device = Device::Keyboard; ///< The last one used, which prompts follow.
    bool padHasShapes = false;        ///< As a PlayStation's has, in place of letters.

    /// The action's first control on that device.
    std::optional<Control> promptFor(Action action) const;
    /// As it is written on the player's keyboard or pad.
    QString nameOf(Control control) const;
    /// `text` with each "{skip}", or other id of an action in braces, as its prompt's name.
    QString withPrompts(QString text) const;
    /// Whether `modifiers` show that a key for Run is down, as they can if it is Shift.
    bool isRunning(Qt::KeyboardModifiers modifiers) const;

private:
    QString nameOf(PadButton button) const;
};

Controls& controls();

} // namespace ratking::ui
