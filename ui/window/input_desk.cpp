#include "ui/window/input_desk.h"

#include "ui/input/controls.h"

#include <QAbstractButton>
#include <QKeyEvent>
#include <QWidget>
#include <QWindow>

namespace ratking::ui {

InputDesk::InputDesk(QWidget& window, const Settings& settings) : m_window(window)
{
    const auto followSettings = [&settings] {
        controls().keymap = Keymap(settings.current().bindings);
    };
    followSettings();
    connect(&settings, &Settings::changed, this, followSettings);

    connect(&m_pads, &Pads::pressed, this, [this](PadButton button, bool shapes) {
        if (std::exchange(controls().padHasShapes, shapes) != shapes)
            repaintPrompts();
        send(QEvent::KeyPress, button, false);
    });
    connect(&m_pads, &Pads::repeated, this,
            [this](PadButton button) { send(QEvent::KeyPress, button, true); });
    connect(&m_pads, &Pads::released, this,
            [this](PadButton button) { send(QEvent::KeyRelease, button, false); });
    connect(&m_pads, &Pads::unplugged, this, [this] {
        if (controls().device != Device::Pad)
            return;
        follow(Device::Keyboard);
        emit padLost();
    });
    qApp->installEventFilter(this);
}

InputDesk::~InputDesk()
{
    controls() = Controls();
}

bool InputDesk::eventFilter(QObject* watched, QEvent* event)
{
    if (event->isPointerEvent() && watched->isWidgetType())
        return isTooLateFor(*static_cast<QWidget*>(watched));
    if (!watched->isWindowType() || watched != m_window.windowHandle())
        return false;
    switch (event->type()) {
    case QEvent::FocusIn:
        controls().layout.askSystem();
        m_pads.setListening(true);
        repaintPrompts();
        break;
    case QEvent::FocusOut: m_pads.setListening(false); break;
    case QEvent::MouseButtonPress: follow(Device::Keyboard); break;
    case QEvent::KeyPress: {
        const auto& press = *static_cast<QKeyEvent*>(event);
        follow(Control::of(press).device());
        if (controls().layout.learnFrom(press))
            repaintPrompts();
        break;
    }
    default: break;
    }
    return false;
}

/// Qt gives the rest of a click to whatever it began on, even if a key has closed that meanwhile.
bool InputDesk::isTooLateFor(QWidget& widget) const
{
    if (widget.isVisible() || !m_window.isAncestorOf(&widget))
        return false;
    if (auto* button = qobject_cast<QAbstractButton*>(&widget))
        button->setDown(false);
    return true;
}

void InputDesk::send(QEvent::Type type, PadButton button, bool repeat)
{
    QKeyEvent event(type, Control(button).code(), Qt::NoModifier, {}, repeat);
    QCoreApplication::sendEvent(m_window.windowHandle(), &event);
}

/// Updating the window alone would leave out whatever lies on an opaque widget.
void InputDesk::repaintPrompts()
{
    for (QWidget* widget : m_window.findChildren<QWidget*>())
        widget->update();
}

void InputDesk::follow(Device device)
{
    if (std::exchange(controls().device, device) != device)
        repaintPrompts();
}

} // namespace ratking::ui
