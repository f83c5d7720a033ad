#pragma once

#include "ui/input/pads.h"
#include "ui/storage/settings.h"

#include <QEvent>

namespace ratking::ui {

/// Where the player's devices meet the window. It hands a pad's buttons on as key events, and keeps
/// controls() true to the settings, the keyboard's layout and the device that was used last.
class InputDesk : public QObject {
    Q_OBJECT

public:
    /// Both must outlive this.
    InputDesk(QWidget& window, const Settings& settings);
    ~InputDesk() override;

    Pads& pads() { return m_pads; }

signals:
    /// A pad has gone while the player was using one.
    void padLost();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool isTooLateFor(QWidget& widget) const;
    void send(QEvent::Type type, PadButton button, bool repeat);
    void repaintPrompts();
    void follow(Device device);

    QWidget& m_window;
    Pads m_pads;
};

} // namespace ratking::ui
