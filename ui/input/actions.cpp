#include "ui/input/actions.h"

#include <QKeyEvent>
#include <QKeySequence>

#include <algorithm>
#include <array>

namespace ratking::ui {
namespace {

struct Binding {
    Qt::Key key;
    Action action;
};

constexpr auto bindings = std::to_array<Binding>({
    {Qt::Key_Up, Action::Up},
    {Qt::Key_W, Action::Up},
    {Qt::Key_Down, Action::Down},
    {Qt::Key_S, Action::Down},
    {Qt::Key_Left, Action::Left},
    {Qt::Key_A, Action::Left},
    {Qt::Key_Right, Action::Right},
    {Qt::Key_D, Action::Right},
    {Qt::Key_E, Action::Confirm},
    {Qt::Key_Return, Action::Confirm},
    {Qt::Key_Enter, Action::Confirm},
    {Qt::Key_Space, Action::Confirm},
    {Qt::Key_Escape, Action::Cancel},
    {Qt::Key_Backspace, Action::Cancel},
    {Qt::Key_Q, Action::Cancel},
    {Qt::Key_Tab, Action::Skip},
    {Qt::Key_L, Action::Log},
    {Qt::Key_PageUp, Action::PageUp},
    {Qt::Key_PageDown, Action::PageDown},
    {Qt::Key_F, Action::Speed},
    {Qt::Key_P, Action::Pause},
    {Qt::Key_F10, Action::Pause},
    {Qt::Key_I, Action::Party},
    {Qt::Key_J, Action::Journal},
    {Qt::Key_Shift, Action::Run},
    {Qt::Key_R, Action::Repeat},
    {Qt::Key_Y, Action::Concede},
    {Qt::Key_O, Action::FilterWho},
    {Qt::Key_K, Action::FilterKind},
    {Qt::Key_Slash, Action::Search},
    {Qt::Key_G, Action::Glossary},
    {Qt::Key_C, Action::Copy},
    {Qt::Key_X, Action::Export},
    {Qt::Key_F5, Action::QuickSave},
    {Qt::Key_F9, Action::QuickLoad},
    {Qt::Key_T, Action::Surroundings},
    {Qt::Key_V, Action::SelfVoicing},
    {Qt::Key_Z, Action::Magnify},
    {Qt::Key_B, Action::RollBack},
    {Qt::Key_U, Action::AutoAdvance},
    {Qt::Key_H, Action::HideBox},
});

} // namespace

std::optional<Action> actionOf(const QKeyEvent& event, Scope /*scope*/)
{
    if (event.key() >= Qt::Key_1 && event.key() <= Qt::Key_9)
        return static_cast<Action>(static_cast<int>(Action::Pick1) + event.key() - Qt::Key_1);
    const auto* found = std::ranges::find(bindings, event.key(), &Binding::key);
    return found == bindings.end() ? std::nullopt : std::optional(found->action);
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
    const auto* found = std::ranges::find(bindings, action, &Binding::action);
    return QKeySequence(found->key).toString(QKeySequence::NativeText);
}

} // namespace ratking::ui
