#pragma once

#include "ui/input/control.h"

#include <QDeadlineTimer>
#include <QObject>
#include <QTimer>

#include <map>
#include <memory>
#include <vector>

namespace ratking::ui {

/// Every pad that is plugged in, as one set of buttons. SDL is started only at the first poll, half
/// a second after this is made, so that it never holds up the window.
class Pads : public QObject {
    Q_OBJECT

public:
    Pads();
    ~Pads() override;

    /// While nobody listens, every button is up, and pads are looked at only twice a second.
    void setListening(bool listening);
    /// Takes in what has happened. Its own timer calls this; a test may too, instead of waiting.
    void poll();

signals:
    /// `shapes` if that pad's four buttons have shapes on them in place of letters.
    void pressed(ratking::ui::PadButton button, bool shapes);
    /// The newest button is still down, as a key repeats.
    void repeated(ratking::ui::PadButton button);
    void released(ratking::ui::PadButton button);
    /// Comes after its buttons have been released.
    void unplugged();

private:
    struct Pad;
    using Held = std::pair<int, PadButton>; ///< With the id of its pad.

    void start();
    void takeEvents();
    void followAxes(int id);
    void set(Held held, bool down);
    void releaseAll();
    void keepTime();

    std::map<int, std::unique_ptr<Pad>> m_pads;
    std::vector<Held> m_held;
    std::optional<bool> m_started; ///< False if SDL would not.
    bool m_listening = false;
    QDeadlineTimer m_inHand;
    QTimer m_polls;
    QTimer m_repeats;
};

} // namespace ratking::ui
