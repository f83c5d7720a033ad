#pragma once

#include "ui/window/director.h"
#include "ui/window/input_desk.h"
#include "ui/window/narrator.h"

namespace ratking::ui {

/// The game's one window: a 16:9 stage, in a proscenium that fills the rest.
class MainWindow : public QWidget {
    Q_OBJECT

public:
    /// `content` must outlive this. Nothing is on the stage until the director is told what.
    MainWindow(const content::Content& content, const GameOptions& options);

    Director& director() { return m_director; }
    Settings& settings() { return m_settings; }
    Pads& pads() { return m_desk.pads(); }
    Narrator& narrator() { return m_narrator; }
    const Stage& stage() const { return m_stage; }

    void tellOfNoVoice(const QString& cause);

signals:
    /// The music waits while the window is minimised or the game is paused, except in the settings,
    /// where it must be heard to be set.
    void musicHeld(bool held);

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void followSettings();
    void followAttention();
    void toggleFullScreen();
    void toggleSelfVoicing();
    void captionSound(const QString& sound);
    void pauseForLostPad();

    Settings m_settings;
    InputDesk m_desk{*this, m_settings};
    Stage m_stage;
    Narrator m_narrator{m_stage};
    Director m_director; ///< Last, so that a game's screens go before the stage that holds them.
};

} // namespace ratking::ui
