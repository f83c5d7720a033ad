#pragma once

#include "ui/stage/frame_timer.h"
#include "ui/world/captions.h"
#include "ui/world/repainter.h"

namespace ratking::ui {

/// The room behind a conversation that is played over it. Nobody walks, but it goes on living.
class RoomBackdrop : public QWidget {
    Q_OBJECT

public:
    /// Both are the exploring screen's, and must outlive this.
    RoomBackdrop(Diorama& diorama, Surround& surround, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void runFrame(std::chrono::nanoseconds elapsed);

    Diorama& m_diorama;
    Surround& m_surround;
    FrameTimer m_timer;
    Repainter m_repainter{*this};
};

} // namespace ratking::ui
