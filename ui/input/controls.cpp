#include "ui/input/controls.h"

#include <QKeySequence>

namespace ratking::ui {

Controls& controls()
{
    static Controls inForce;
    return inForce;
}

std::optional<Control> Controls::promptFor(Action action) const
{
    const QList<Control> bound = keymap.controlsOf(action, device);
    return bound.isEmpty() ? std::nullopt : std::optional(bound.first());
}

QString Controls::nameOf(Control control) const
{
    if (const std::optional<PadButton> button = control.button())
        return nameOf(*button);
    switch (control.code()) {
    case Qt::Key_Up: return tr("Up", "key");
    case Qt::Key_Down: return tr("Down", "key");
    case Qt::Key_Left: return tr("Left", "key");
    case Qt::Key_Right: return tr("Right", "key");
    case Qt::Key_Return: return tr("Enter", "key");
    case Qt::Key_Space: return tr("Space", "key");
    case Qt::Key_Backspace: return tr("Backspace", "key");
    case Qt::Key_PageUp: return tr("PgUp", "key");
    case Qt::Key_PageDown: return tr("PgDn", "key");
    case Qt::Key_Shift: return tr("Shift", "key");
    case Qt::Key_Control: return tr("Ctrl", "key");
    default: break;
    }
    if (control.code() >= Qt::Key_Escape)
        return QKeySequence(control.code()).toString(QKeySequence::NativeText);
    // The smallest marks would be lost in a prompt.
    switch (const QChar legend = layout.legendAt(static_cast<Qt::Key>(control.code()));
            legend.unicode()) {
    case u'.': return tr("Period", "key");
    case u',': return tr("Comma", "key");
    case u'\'': return tr("Quote", "key");
    default: return legend;
    }
}

QString Controls::nameOf(PadButton button) const
{
    const auto either = [this](const QString& lettered, const QString& shaped) {
        return padHasShapes ? shaped : lettered;
    };
    switch (button) {
    case PadButton::A: return either("A", tr("Cross"));
    case PadButton::B: return either("B", tr("Circle"));
    case PadButton::X: return either("X", tr("Square"));
    case PadButton::Y: return either("Y", tr("Triangle"));
    case PadButton::Back: return either("View", "Share");
    case PadButton::Start: return either("Start", "Options");
    case PadButton::LeftShoulder: return either("LB", "L1");
    case PadButton::RightShoulder: return either("RB", "R1");
    case PadButton::LeftTrigger: return either("LT", "L2");
    case PadButton::RightTrigger: return either("RT", "R2");
    case PadButton::LeftStick: return either("LS", "L3");
    case PadButton::RightStick: return either("RS", "R3");
    default: break;
    }
    const QStringList ways{tr("Up", "key"), tr("Right", "key"), tr("Down", "key"),
                           tr("Left", "key")};
    const QStringList parts{"%1", tr("Left stick: %1"), tr("Right stick: %1")};
    const int index = static_cast<int>(button) - static_cast<int>(PadButton::Up);
    return parts[index / 4].arg(ways[index % 4]);
}

QString Controls::withPrompts(QString text) const
{
    for (const Action action : Keymap::actions())
        text.replace('{' + Keymap::idOf(action) + '}', keyNameOf(action));
    return text;
}

bool Controls::isRunning(Qt::KeyboardModifiers modifiers) const
{
    return modifiers.testFlag(Qt::ShiftModifier)
           && keymap.actionOf(Qt::Key_Shift, Scope::Room) == Action::Run;
}

} // namespace ratking::ui
