#pragma once

#include "ui/stage/frame_timer.h"
#include "ui/stage/screen.h"
#include "ui/text/words.h"
#include "ui/world/captions.h"
#include "ui/world/held_keys.h"
#include "ui/world/repainter.h"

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
    /// The names of the keys that are held, and the chapter's count of caches.
    void setFindings(const QStringList& keys, int cachesFound, int caches);
    /// Call this at the start and after every command. Only the walk's room must outlive the call.
    /// Unless the party is exploring, no commands are given, and caughtUp() is to be awaited.
    void showWalk(const world::Walk& walk, const world::Progress& progress,
                  const Happening& happening = {});
    /// Whether anybody is still on their way to where the story has them.
    bool isPlayingOut() const { return m_diorama.isPlayingOut(); }
    /// Brings that to its end.
    void settle();
    /// The same room, for a conversation to be played over. The caller takes it, and it must
    /// not outlive this view.
    QWidget* makeBackdrop();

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
    /// The player has had enough of the whole cutscene.
    void skipRequested();
    void partyRequested();
    void journalRequested();
    void historyRequested();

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
    void hurryOn();
    void order(const world::Command& command);
    void keepSteering();
    QPointF toRoom(QPointF onStage) const;
    world::Cell cellPointedAt() const;
    const world::Piece* pointedAt() const;

    // In room_view_time.cpp.
    void wake();
    void sleep();
    void runFrame(std::chrono::nanoseconds elapsed);
    void pass(std::chrono::nanoseconds time);
    void tick();

    void playSounds();
    Prompt promptFor(const world::Piece& piece, const QString& key) const;

    Words m_words;
    Surround::Contents m_captions;
    Surround m_surround;
    Diorama m_diorama;
    Repainter m_repainter{*this};
    HintButton* m_partyButton;
    HintButton* m_journalButton;
    HintButton* m_logButton;
    HintButton* m_walkButton;
    HintButton* m_skipButton;

    const world::Piece* m_usable = nullptr;
    bool m_idle = true;
    bool m_exploring = true;

    HeldKeys m_keys;
    bool m_running = false;
    std::optional<QPointF> m_pointer; ///< On the stage, until a key is pressed.

    FrameTimer m_timer;
    std::chrono::nanoseconds m_unticked{};
};

} // namespace ratking::ui
