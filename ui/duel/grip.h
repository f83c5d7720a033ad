#pragma once

#include "core/duel/match.h"

#include <QObject>

namespace ratking::ui {

/// The player's hold on the five abilities: it turns keys and buttons going down and up into
/// commands. An ability that is pressed during the global cooldown begins as that ends.
class Grip : public QObject {
    Q_OBJECT

public:
    /// Otherwise a cast goes on by itself, and a second press lets go.
    void setHoldToCast(bool hold) { m_holdToCast = hold; }

    void press(const duel::Duel& duel, std::size_t place);
    void release(const duel::Duel& duel, std::size_t place);
    /// For when no release will be heard of, as when the focus goes.
    void open();
    /// Call this whenever time may pass. It lets go of a cast that nobody is holding, and begins
    /// the one that is waiting.
    void follow(const duel::Duel& duel);

    std::optional<std::size_t> waiting() const { return m_waiting; }

signals:
    void commanded(const ratking::duel::Command& command);
    void refused();

private:
    bool m_holdToCast = true;
    std::optional<std::size_t> m_held;
    std::optional<std::size_t> m_waiting;
};

} // namespace ratking::ui
