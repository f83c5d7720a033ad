#pragma once

#include "ui/window/account.h"
#include "ui/window/stage.h"

#include <QTimer>

namespace ratking::ui {

/// Follows the stage for a player who cannot see it. Whenever the stage has been painted, it tells
/// what is new in the account of it: aloud, or to a screen reader.
class Narrator : public QObject {
    Q_OBJECT

public:
    enum class Turn { Waits, Interrupts };
    Q_ENUM(Turn)

    /// `stage` must outlive this.
    explicit Narrator(Stage& stage);

    /// Switching it on reads the whole screen.
    void setAloud(bool aloud);
    /// Tells what is new now, without waiting for the screen to be still.
    void catchUp();
    /// Whether the voice is still at it. A conversation does not go on by itself meanwhile.
    void setSpeaking(bool speaking);

signals:
    /// What the player has just caused interrupts; what happens by itself waits its turn.
    void spoken(const QString& text, ratking::ui::Narrator::Turn turn);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool hasListener() const;

    Stage& m_stage;
    QTimer m_breath;
    QPointer<Screen> m_screen;
    QList<Remark> m_told;
    Turn m_turn = Turn::Waits;
    bool m_aloud = false;
    bool m_speaking = false;
};

} // namespace ratking::ui
