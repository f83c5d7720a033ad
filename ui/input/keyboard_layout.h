#pragma once

#include <QChar>

#include <map>
#include <optional>

class QKeyEvent;

namespace ratking::ui {

/// The key that a US keyboard has where this one is, if it is a key that types, and if the system
/// tells where keys are: X11, Wayland and Windows do.
std::optional<Qt::Key> placeOf(const QKeyEvent& event);

/// What is written on the keys that type, by their places. It starts as a US keyboard.
class KeyboardLayout {
public:
    /// The row of digits is always named by its digits, as every keyboard has them printed there.
    QChar legendAt(Qt::Key place) const;

    /// Asks for the whole layout, where there is a way to: under X11.
    void askSystem();
    /// Everywhere else, each key is learnt as it is pressed. True if this one was news.
    bool learnFrom(const QKeyEvent& event);

private:
    std::map<Qt::Key, QChar> m_legends;
};

} // namespace ratking::ui
