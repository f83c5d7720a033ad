#pragma once

#include "ui/input/actions.h"
#include "ui/input/control.h"

#include <QList>
#include <QMap>
#include <QStringList>

#include <map>

namespace ratking::ui {

/// Which controls do what. Two actions may share one only if no screen has a use for both, and the
/// actions that work the menus always keep a key and a button, so there is always a way back.
class Keymap {
public:
    /// How many controls of a device one action can have.
    static constexpr int roomOn(Device device) { return device == Device::Keyboard ? 3 : 2; }

    /// In the order in which they are listed to the player.
    static QList<Action> actions();
    /// The name under which the settings keep an action.
    static QString idOf(Action action);

    /// The defaults, and over them what changes() once gave. Whatever is not understood there is
    /// passed over, and if the menus could not be worked with the rest, so is all of it.
    explicit Keymap(const QMap<QString, QStringList>& changes);
    Keymap() : Keymap(QMap<QString, QStringList>()) {}
    /// The controls of every action that does not have its defaults.
    QMap<QString, QStringList> changes() const;

    /// A menu may borrow any action, so there one from another scope will do.
    std::optional<Action> actionOf(Control control, Scope scope) const;
    QList<Control> controlsOf(Action action, Device device) const;

    /// The actions that would have to give `control` up for `action` to have it.
    QList<Action> rivalsFor(Action action, Control control) const;
    /// Whether the menus could no longer be worked if `action` gave `control` up.
    bool isLastResort(Action action, Control control) const;
    /// Puts `control` at that place among the action's controls of its device, or after them, and
    /// takes it from any rival. False, with nothing changed, if it is a rival's last resort.
    bool bind(Action action, Control control, int place);
    /// False, with nothing changed, if it is the action's last resort.
    bool unbind(Action action, Control control);

private:
    std::map<std::pair<Action, Device>, QList<Control>> m_controls;
};

} // namespace ratking::ui
