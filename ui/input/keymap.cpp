#include "ui/input/keymap.h"

#include <algorithm>
#include <array>
#include <vector>

namespace ratking::ui {
namespace {

struct Standard {
    Action action;
    const char* id;
    QList<Scope> scopes; ///< Where it has a use. With none, that is everywhere.
    QList<Control> keys;
    QList<Control> buttons;

    bool isFor(Scope scope) const { return scopes.isEmpty() || scopes.contains(scope); }
    bool meets(const Standard& other) const
    {
        return scopes.isEmpty()
               || std::ranges::any_of(scopes, [&](Scope scope) { return other.isFor(scope); });
    }
};

const std::vector<Standard>& standards()
{
    using enum Scope;
    using Pad = PadButton;
    using namespace Qt;
    // clang-format off
    static const std::vector<Standard> all{
        {Action::Up, "up", {}, {Key_Up, Key_W}, {Pad::Up, Pad::LeftStickUp}},
        {Action::Down, "down", {}, {Key_Down, Key_S}, {Pad::Down, Pad::LeftStickDown}},
        {Action::Left, "left", {}, {Key_Left, Key_A}, {Pad::Left, Pad::LeftStickLeft}},
        {Action::Right, "right", {}, {Key_Right, Key_D}, {Pad::Right, Pad::LeftStickRight}},
        {Action::Confirm, "confirm", {}, {Key_E, Key_Return, Key_Space}, {Pad::A}},
        {Action::Cancel, "cancel", {}, {Key_Escape, Key_Backspace, Key_Q}, {Pad::B}},
        {Action::Pause, "pause", {}, {Key_P, Key_F10}, {Pad::Start}},
        {Action::Skip, "skip", {}, {Key_Tab}, {Pad::RightShoulder}},
        {Action::PageUp, "page_up", {}, {Key_PageUp}, {Pad::RightStickUp}},
        {Action::PageDown, "page_down", {}, {Key_PageDown}, {Pad::RightStickDown}},
        {Action::QuickSave, "quick_save", {}, {Key_F5}, {}},
        {Action::QuickLoad, "quick_load", {}, {Key_F9}, {}},
        {Action::FullScreen, "full_screen", {}, {Key_F11}, {}},
        {Action::SelfVoicing, "self_voicing", {}, {Key_V}, {Pad::LeftStick}},
        {Action::Magnify, "magnify", {}, {Key_Z}, {Pad::RightStick}},
        {Action::Log, "log", {}, {Key_L}, {Pad::Back}},
        {Action::Run, "run", {Room}, {Key_Shift}, {Pad::RightTrigger}},
        {Action::Party, "party", {Room}, {Key_I}, {Pad::X}},
        {Action::Journal, "journal", {Menu, Room, Talk}, {Key_J}, {Pad::Y}},
        {Action::Surroundings, "surroundings", {Room}, {Key_T}, {Pad::LeftShoulder}},
        {Action::RollBack, "roll_back", {Talk, Battle}, {Key_B}, {Pad::LeftShoulder}},
        {Action::AutoAdvance, "auto_advance", {Talk}, {Key_U}, {Pad::X}},
        {Action::HideBox, "hide_box", {Talk}, {Key_H}, {Pad::LeftTrigger}},
        {Action::Repeat, "repeat", {Menu, Battle}, {Key_R}, {Pad::X}},
        {Action::Explain, "explain", {Battle}, {Key_M}, {Pad::LeftTrigger}},
        {Action::Speed, "speed", {Battle, Duel}, {Key_F}, {Pad::RightStickRight}},
        {Action::Glossary, "glossary", {Battle, Log}, {Key_G}, {Pad::Y}},
        {Action::FilterWho, "filter_who", {Log}, {Key_O}, {Pad::LeftTrigger}},
        {Action::FilterKind, "filter_kind", {Log}, {Key_K}, {Pad::RightTrigger}},
        {Action::Search, "search", {Log}, {Key_Slash}, {Pad::X}},
        {Action::Copy, "copy", {Log}, {Key_C}, {Pad::RightStickLeft}},
        {Action::Export, "export", {Log}, {Key_X}, {Pad::RightStickRight}},
        {Action::Pick1, "pick_1", {Menu, Talk, Battle}, {Key_1}, {}},
        {Action::Pick2, "pick_2", {Menu, Talk, Battle}, {Key_2}, {}},
        {Action::Pick3, "pick_3", {Menu, Talk, Battle}, {Key_3}, {}},
        {Action::Pick4, "pick_4", {Menu, Talk, Battle}, {Key_4}, {}},
        {Action::Pick5, "pick_5", {Menu, Talk, Battle}, {Key_5}, {}},
        {Action::Pick6, "pick_6", {Menu, Talk, Battle}, {Key_6}, {}},
        {Action::Pick7, "pick_7", {Menu, Talk, Battle}, {Key_7}, {}},
        {Action::Pick8, "pick_8", {Menu, Talk, Battle}, {Key_8}, {}},
        {Action::Pick9, "pick_9", {Menu, Talk, Battle}, {Key_9}, {}},
        {Action::Ability1, "ability_1", {Duel}, {Key_1}, {Pad::LeftTrigger}},
        {Action::Ability2, "ability_2", {Duel}, {Key_2}, {Pad::LeftShoulder}},
        {Action::Ability3, "ability_3", {Duel}, {Key_3}, {Pad::X}},
        {Action::Ability4, "ability_4", {Duel}, {Key_4}, {Pad::Y}},
        {Action::Ability5, "ability_5", {Duel}, {Key_5}, {Pad::RightTrigger}},
        {Action::Concede, "concede", {Duel}, {Key_Y}, {Pad::RightStickLeft}},
    };
    // clang-format on
    return all;
}

const Standard& standardOf(Action action)
{
    return *std::ranges::find(standards(), action, &Standard::action);
}

constexpr std::array menuActions{Action::Up,    Action::Down,    Action::Left,
                                 Action::Right, Action::Confirm, Action::Cancel};

} // namespace

QList<Action> Keymap::actions()
{
    QList<Action> all;
    for (const Standard& standard : standards())
        all << standard.action;
    return all;
}

QString Keymap::idOf(Action action)
{
    return standardOf(action).id;
}

Keymap::Keymap(const QMap<QString, QStringList>& changes)
{
    for (const Standard& standard : standards()) {
        const bool changed = changes.contains(standard.id);
        m_controls[{standard.action, Device::Keyboard}] =
            changed ? QList<Control>() : standard.keys;
        m_controls[{standard.action, Device::Pad}] = changed ? QList<Control>() : standard.buttons;
    }
    for (const Standard& standard : standards()) {
        for (const QString& id : changes.value(standard.id)) {
            if (const std::optional<Control> control = Control::withId(id.trimmed()))
                bind(standard.action, *control, roomOn(control->device()));
        }
    }
    if (std::ranges::any_of(menuActions, [this](Action action) {
            return controlsOf(action, Device::Keyboard).isEmpty()
                   || controlsOf(action, Device::Pad).isEmpty();
        }))
        *this = Keymap();
}

QMap<QString, QStringList> Keymap::changes() const
{
    QMap<QString, QStringList> changed;
    for (const Standard& standard : standards()) {
        const QList<Control> controls = controlsOf(standard.action, Device::Keyboard)
                                        + controlsOf(standard.action, Device::Pad);
        if (controls == standard.keys + standard.buttons)
            continue;
        QStringList& ids = changed[standard.id];
        for (const Control control : controls)
            ids << control.id();
    }
    return changed;
}

std::optional<Action> Keymap::actionOf(Control control, Scope scope) const
{
    std::optional<Action> borrowed;
    for (const Standard& standard : standards()) {
        if (!controlsOf(standard.action, control.device()).contains(control))
            continue;
        if (standard.isFor(scope))
            return standard.action;
        if (scope == Scope::Menu && !borrowed)
            borrowed = standard.action;
    }
    return borrowed;
}

QList<Control> Keymap::controlsOf(Action action, Device device) const
{
    return m_controls.at({action, device});
}

QList<Action> Keymap::rivalsFor(Action action, Control control) const
{
    QList<Action> rivals;
    for (const Standard& other : standards()) {
        if (other.action != action && other.meets(standardOf(action))
            && controlsOf(other.action, control.device()).contains(control))
            rivals << other.action;
    }
    return rivals;
}

bool Keymap::isLastResort(Action action, Control control) const
{
    return std::ranges::count(menuActions, action) > 0
           && controlsOf(action, control.device()) == QList{control};
}

bool Keymap::bind(Action action, Control control, int place)
{
    const QList<Action> rivals = rivalsFor(action, control);
    if (std::ranges::any_of(rivals, [&](Action rival) { return isLastResort(rival, control); }))
        return false;
    for (const Action rival : rivals)
        unbind(rival, control);

    QList<Control>& controls = m_controls[{action, control.device()}];
    if (const qsizetype held = controls.indexOf(control); held >= 0)
        controls.move(held, std::min<qsizetype>(place, controls.size() - 1));
    else if (place >= controls.size() && controls.size() < roomOn(control.device()))
        controls << control;
    else
        controls[std::min<qsizetype>(place, controls.size() - 1)] = control;
    return true;
}

bool Keymap::unbind(Action action, Control control)
{
    if (isLastResort(action, control))
        return false;
    m_controls[{action, control.device()}].removeAll(control);
    return true;
}

} // namespace ratking::ui
