#include "tests/ui/window/virtual_pad.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace ratking::test {

using ui::PadButton;

VirtualPad::VirtualPad(Sitting& sitting) : m_pads(sitting.window.pads())
{
    m_pads.poll(); // The game starts SDL.
    const int index = SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    if (index < 0)
        qFatal("%s", SDL_GetError());
    m_id = SDL_JoystickGetDeviceInstanceID(index);
    m_pads.poll();
}

VirtualPad::~VirtualPad()
{
    for (int index = 0; index < SDL_NumJoysticks(); ++index) {
        if (SDL_JoystickGetDeviceInstanceID(index) == m_id)
            SDL_JoystickDetachVirtual(index);
    }
    m_pads.poll();
}

void VirtualPad::set(PadButton button, bool down) const
{
    static const std::map<PadButton, SDL_GameControllerButton> buttons{
        {PadButton::A, SDL_CONTROLLER_BUTTON_A},
        {PadButton::B, SDL_CONTROLLER_BUTTON_B},
        {PadButton::X, SDL_CONTROLLER_BUTTON_X},
        {PadButton::Y, SDL_CONTROLLER_BUTTON_Y},
        {PadButton::Back, SDL_CONTROLLER_BUTTON_BACK},
        {PadButton::Start, SDL_CONTROLLER_BUTTON_START},
        {PadButton::LeftShoulder, SDL_CONTROLLER_BUTTON_LEFTSHOULDER},
        {PadButton::RightShoulder, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER},
        {PadButton::Up, SDL_CONTROLLER_BUTTON_DPAD_UP},
        {PadButton::Right, SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
        {PadButton::Down, SDL_CONTROLLER_BUTTON_DPAD_DOWN},
        {PadButton::Left, SDL_CONTROLLER_BUTTON_DPAD_LEFT}};
    // With where the axis is at rest, and where it is pressed.
    static const std::map<PadButton, std::tuple<SDL_GameControllerAxis, Sint16, Sint16>> axes{
        {PadButton::LeftTrigger, {SDL_CONTROLLER_AXIS_TRIGGERLEFT, -32768, 32767}},
        {PadButton::RightTrigger, {SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -32768, 32767}},
        {PadButton::RightStickLeft, {SDL_CONTROLLER_AXIS_RIGHTX, 0, -32768}}};

    SDL_Joystick* joystick = SDL_JoystickFromInstanceID(m_id);
    if (const auto found = buttons.find(button); found != buttons.end()) {
        SDL_JoystickSetVirtualButton(joystick, found->second, down ? SDL_PRESSED : SDL_RELEASED);
    } else {
        const auto& [axis, rest, pressed] = axes.at(button);
        SDL_JoystickSetVirtualAxis(joystick, axis, down ? pressed : rest);
    }
    m_pads.poll();
    QCoreApplication::processEvents();
}

void VirtualPad::press(PadButton button) const
{
    set(button, true);
    set(button, false);
}

void VirtualPad::lean(qreal x, qreal y) const
{
    SDL_Joystick* joystick = SDL_JoystickFromInstanceID(m_id);
    SDL_JoystickSetVirtualAxis(joystick, SDL_CONTROLLER_AXIS_LEFTX, static_cast<Sint16>(x * 32767));
    SDL_JoystickSetVirtualAxis(joystick, SDL_CONTROLLER_AXIS_LEFTY, static_cast<Sint16>(y * 32767));
    m_pads.poll();
}

} // namespace ratking::test
