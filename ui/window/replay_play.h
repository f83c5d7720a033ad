#pragma once

#include "core/lab/screening.h"
#include "ui/lab/replay_view.h"
#include "ui/window/sideshow_play.h"

#include <QTimer>

namespace ratking::ui {

/// A replay being watched. It rolls from turn to turn until it is held or scrubbed.
class ReplayPlay : public SideshowPlay {
    Q_OBJECT

public:
    /// `content` must outlive this.
    ReplayPlay(const content::Content& content, campaign::Replay replay);

    const lab::Screening& screening() const { return m_screening; }
    /// The one that is being played out, or else the next, or at the end the last.
    int turnInView() const;
    /// To the start of a turn, where it holds.
    void scrubTo(int position);

    Screen* screen() override { return &*m_view; }
    Billing billing() const override;
    void retry() override;

    void makeScreens() override;
    void follow(const Preferences& preferences) override;
    void settle() override { m_view->settle(); }

signals:
    void takeOverRequested();

private:
    void show();
    void showPlace();
    void toggleRolling();
    void playNextTurn();

    const content::Content& m_content;
    lab::Screening m_screening;
    std::optional<ReplayView> m_view;
    QTimer m_betweenTurns;
    bool m_rolling = true;
    bool m_inMidTurn = false; ///< The screen has yet to catch up with the screening.
};

} // namespace ratking::ui
