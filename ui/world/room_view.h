#pragma once

#include "ui/stage/frame_timer.h"
#include "ui/stage/screen.h"
#include "ui/text/words.h"
#include "ui/world/captions.h"
#include "ui/world/diorama.h"
#include "ui/world/held_keys.h"

namespace ratking::ui {

/// The exploring screen. It turns keys, clicks and time into commands, and shows the walk that it
/// is handed back.
class RoomView : public Screen {
    Q_OBJECT

public:
    /// `rooms` are those that exits lead to, and must outlive this.
    RoomView(const Words& words, const world::Rooms& rooms, QWidget* parent = nullptr);

    void setHeading(const QString& chapter, const QString& goal);
    /// Member ids, the leader's first.
    void setParty(const QStringList& members);
    /// Call this at the start and after every command. Only the walk's room must outlive the call.
    void showWalk(const world::Walk& walk, const world::Progress& progress);
    /// While the story has the party, no commands are given, and caughtUp() is awaited.
    void setExploring(bool exploring);
    /// Whether the party is still on its way to where the story has it.
    bool isPlayingOut() const { return m_diorama.isPlayingOut(); }

    /// Lets time pass. The view's own timer calls this; a test may too, instead of waiting.
    void advance(std::chrono::nanoseconds elapsed);
    /// Gets a little of the next rooms ready, as the timer does between frames; false once they
    /// are.
    bool prepare();
    /// The middle of a cell in this widget's pixels, which may be out of sight.
    QPoint pixelOf(world::Cell cell) const;
    /// The slip on show: for what the pointer is on, or else for what the key would use.
    std::optional<Prompt> prompt() const;

signals:
    /// Ticks come only while they would change something, and never while hidden or out of focus.
    void commanded(const ratking::world::Command& command);
    /// The story has the party, and there is no more to be seen here.
    void caughtUp();
    void partyRequested();
    void journalRequested();

protected:
    void paintStage(QPainter& painter) override;
    void act(Action action) override;

    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    // In room_view_input.cpp.
    void order(const world::Command& command);
    void keepSteering();
    QPointF toRoom(QPointF onStage) const;
    const world::Piece* pointedAt() const;

    // In room_view_time.cpp.
    void wake();
    void sleep();
    void runFrame(std::chrono::nanoseconds elapsed);
    void pass(std::chrono::nanoseconds time);
    void tick();
    void refresh(std::chrono::nanoseconds elapsed);

    Prompt promptFor(const world::Piece& piece, const QString& key) const;

    Words m_words;
    Surround::Contents m_captions;
    Surround m_surround;
    Diorama m_diorama;

    const world::Piece* m_usable = nullptr;
    bool m_idle = true;
    bool m_exploring = true;

    HeldKeys m_keys;
    bool m_running = false;
    std::optional<QPointF> m_pointer; ///< On the stage, until a key is pressed.

    FrameTimer m_timer;
    std::chrono::nanoseconds m_unticked{};
    std::chrono::nanoseconds m_sinceStirred{};
    bool m_wasAtRest = false;
};

} // namespace ratking::ui
