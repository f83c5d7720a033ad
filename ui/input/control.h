#pragma once

#include <QString>

#include <optional>

class QKeyEvent;

namespace ratking::ui {

enum class Device { Keyboard, Pad };

/// The buttons of a pad, named as on an Xbox's. A trigger, and each way that a stick can lean,
/// count as buttons too.
enum class PadButton {
    A,
    B,
    X,
    Y,
    Back,
    Start,
    LeftShoulder,
    RightShoulder,
    LeftTrigger,
    RightTrigger,
    LeftStick,
    RightStick,
    // Three sets of four, each clockwise from the top.
    Up,
    Right,
    Down,
    Left,
    LeftStickUp,
    LeftStickRight,
    LeftStickDown,
    LeftStickLeft,
    RightStickUp,
    RightStickRight,
    RightStickDown,
    RightStickLeft,
};

/// Something to press: a key, or a button of a pad. A key that types is known by its place, as the
/// key that a US keyboard has there, so that W, A, S and D are a cross in every layout.
class Control {
public:
    constexpr Control(Qt::Key key) : m_code(key) {}
    constexpr Control(PadButton button) : m_code(firstPadCode + static_cast<int>(button)) {}

    static Control of(const QKeyEvent& event);
    /// The reverse of id().
    static std::optional<Control> withId(const QString& id);

    /// How the settings spell it: "W", "PageUp", "pad_start". Empty for a key that Qt cannot name.
    QString id() const;
    /// The `key` of its events: buttons travel as key events, so that screens need not know of
    /// pads.
    int code() const { return m_code; }
    std::optional<PadButton> button() const;
    Device device() const { return button() ? Device::Pad : Device::Keyboard; }

    bool operator==(const Control&) const = default;

private:
    static constexpr int firstPadCode = 0x01f00000; // Qt has no keys here.

    int m_code;
};

} // namespace ratking::ui
