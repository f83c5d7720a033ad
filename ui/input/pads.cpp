#include "ui/input/pads.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <algorithm>
#include <array>

namespace ratking::ui {
namespace {

using namespace std::chrono_literals;

constexpr auto busyPoll = 16ms;
constexpr auto quietPoll = 45ms; // For a pad that has been put down: waking is what costs.
constexpr auto putDownAfter = 3s;
constexpr auto idlePoll = 500ms;
constexpr auto firstRepeat = 400ms;
constexpr auto nextRepeat = 90ms;
/// An axis goes down past the one and comes up inside the other, so that it never chatters.
constexpr int leaning = SDL_JOYSTICK_AXIS_MAX / 2;
constexpr int upright = SDL_JOYSTICK_AXIS_MAX / 3;

std::optional<PadButton> buttonFor(int sdlButton)
{
    switch (sdlButton) {
    case SDL_CONTROLLER_BUTTON_A: return PadButton::A;
    case SDL_CONTROLLER_BUTTON_B: return PadButton::B;
    case SDL_CONTROLLER_BUTTON_X: return PadButton::X;
    case SDL_CONTROLLER_BUTTON_Y: return PadButton::Y;
    case SDL_CONTROLLER_BUTTON_BACK: return PadButton::Back;
    case SDL_CONTROLLER_BUTTON_START: return PadButton::Start;
    case SDL_CONTROLLER_BUTTON_LEFTSHOULDER: return PadButton::LeftShoulder;
    case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER: return PadButton::RightShoulder;
    case SDL_CONTROLLER_BUTTON_LEFTSTICK: return PadButton::LeftStick;
    case SDL_CONTROLLER_BUTTON_RIGHTSTICK: return PadButton::RightStick;
    case SDL_CONTROLLER_BUTTON_DPAD_UP: return PadButton::Up;
    case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: return PadButton::Right;
    case SDL_CONTROLLER_BUTTON_DPAD_DOWN: return PadButton::Down;
    case SDL_CONTROLLER_BUTTON_DPAD_LEFT: return PadButton::Left;
    default: return std::nullopt;
    }
}

} // namespace

/// A stick or a trigger, which is on one of its buttons at most.
class Lever {
public:
    /// A stick's four buttons follow `first`. A trigger has only that, and no `across`.
    Lever(PadButton first, SDL_GameControllerAxis along,
          SDL_GameControllerAxis across = SDL_CONTROLLER_AXIS_INVALID)
        : m_first(first),
          m_along(along),
          m_across(across)
    {
    }

    std::optional<PadButton> button() const
    {
        return m_way ? std::optional(static_cast<PadButton>(static_cast<int>(m_first) + *m_way))
                     : std::nullopt;
    }

    void follow(SDL_GameController* pad)
    {
        const int y = SDL_GameControllerGetAxis(pad, m_along);
        std::array reach{y, 0, 0, 0};
        if (m_across != SDL_CONTROLLER_AXIS_INVALID) {
            const int x = SDL_GameControllerGetAxis(pad, m_across);
            reach = {-y, x, y, -x};
        }
        // The way that it is on has a head start, at the centre and at the diagonals alike.
        if (m_way)
            reach[*m_way] += leaning - upright;
        const auto* furthest = std::ranges::max_element(reach);
        m_way = *furthest > leaning ? std::optional<int>(furthest - reach.data()) : std::nullopt;
    }

private:
    PadButton m_first;
    SDL_GameControllerAxis m_along;
    SDL_GameControllerAxis m_across;
    std::optional<int> m_way;
};

struct Pads::Pad {
    std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)> device;
    std::array<Lever, 4> levers{
        Lever(PadButton::LeftTrigger, SDL_CONTROLLER_AXIS_TRIGGERLEFT),
        Lever(PadButton::RightTrigger, SDL_CONTROLLER_AXIS_TRIGGERRIGHT),
        Lever(PadButton::LeftStickUp, SDL_CONTROLLER_AXIS_LEFTY, SDL_CONTROLLER_AXIS_LEFTX),
        Lever(PadButton::RightStickUp, SDL_CONTROLLER_AXIS_RIGHTY, SDL_CONTROLLER_AXIS_RIGHTX)};

    bool hasShapes() const
    {
        const SDL_GameControllerType type = SDL_GameControllerGetType(device.get());
        return type == SDL_CONTROLLER_TYPE_PS3 || type == SDL_CONTROLLER_TYPE_PS4
               || type == SDL_CONTROLLER_TYPE_PS5;
    }
};

Pads::Pads()
{
    connect(&m_polls, &QTimer::timeout, this, &Pads::poll);
    connect(&m_repeats, &QTimer::timeout, this, [this] {
        m_repeats.start(nextRepeat);
        emit repeated(m_held.back().second);
    });
    m_polls.start(idlePoll);
}

Pads::~Pads()
{
    m_pads.clear();
    if (m_started.value_or(false))
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Pads::setListening(bool listening)
{
    if (listening == m_listening)
        return;
    if (listening && m_started.value_or(false))
        poll(); // What was pressed meanwhile was meant for another window.
    m_listening = listening;
    releaseAll();
    keepTime();
}

void Pads::poll()
{
    if (!m_started)
        start();
    if (*m_started) {
        takeEvents();
        for (const auto& [id, pad] : m_pads)
            followAxes(id);
    }
    keepTime();
}

void Pads::start()
{
    // Otherwise SDL would take SIGINT and SIGTERM for itself.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetMainReady();
    m_started = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    if (!*m_started)
        qWarning("No pad can be used: %s", SDL_GetError());
}

void Pads::takeEvents()
{
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        if (event.type == SDL_CONTROLLERDEVICEADDED) {
            if (SDL_GameController* device = SDL_GameControllerOpen(event.cdevice.which))
                m_pads[SDL_JoystickGetDeviceInstanceID(event.cdevice.which)] =
                    std::make_unique<Pad>(Pad{{device, SDL_GameControllerClose}});
        } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
            releaseAll();
            m_pads.erase(event.cdevice.which);
            emit unplugged();
        } else if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) {
            if (const std::optional<PadButton> button = buttonFor(event.cbutton.button))
                set({event.cbutton.which, *button}, event.cbutton.state == SDL_PRESSED);
        }
    }
}

void Pads::followAxes(int id)
{
    Pad& pad = *m_pads.at(id);
    for (Lever& lever : pad.levers) {
        const std::optional<PadButton> before = lever.button();
        lever.follow(pad.device.get());
        const std::optional<PadButton> now = lever.button();
        // The new way first, so that a walker turns without stopping.
        if (now && now != before)
            set({id, *now}, true);
        if (before && now != before)
            set({id, *before}, false);
    }
}

void Pads::set(Held held, bool down)
{
    const bool wasNewest = !m_held.empty() && m_held.back() == held;
    if (down && m_listening && m_pads.contains(held.first)) {
        m_held.push_back(held);
        m_repeats.start(firstRepeat);
        emit pressed(held.second, m_pads.at(held.first)->hasShapes());
    } else if (!down && std::erase(m_held, held) > 0) {
        if (wasNewest)
            m_repeats.stop();
        emit released(held.second);
    }
}

void Pads::releaseAll()
{
    while (!m_held.empty())
        set(m_held.back(), false);
}

void Pads::keepTime()
{
    if (!m_held.empty())
        m_inHand.setRemainingTime(putDownAfter);
    std::chrono::milliseconds interval = idlePoll;
    if (m_listening && !m_pads.empty())
        interval = m_inHand.hasExpired() ? quietPoll : busyPoll;
    if (!m_started.value_or(true))
        m_polls.stop();
    else if (m_polls.intervalAsDuration() != interval)
        m_polls.start(interval);
}

} // namespace ratking::ui
