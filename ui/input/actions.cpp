#include "ui/input/actions.h"

#include "ui/input/controls.h"

namespace ratking::ui {

std::optional<Action> actionOf(const QKeyEvent& event, Scope scope)
{
    return controls().keymap.actionOf(Control::of(event), scope);
}

std::optional<int> rowOf(Action action)
{
    if (action < Action::Pick1)
        return std::nullopt;
    const Action first = action < Action::Ability1 ? Action::Pick1 : Action::Ability1;
    return static_cast<int>(action) - static_cast<int>(first);
}

QString keyNameOf(Action action)
{
    const std::optional<Control> control = controls().promptFor(action);
    return control ? controls().nameOf(*control) : QString();
}

} // namespace ratking::ui
