#pragma once

#include "ui/cave/cave_chart.h"
#include "ui/cave/cave_scene.h"
#include "ui/cave/step_button.h"
#include "ui/stage/frame_timer.h"
#include "ui/stage/screen.h"
#include "ui/text/words.h"
#include "ui/world/captions.h"

namespace ratking::ui {

/// The exploring screen for a room in first person. It gives the same commands as RoomView.
class CaveView : public Screen {
    Q_OBJECT

public:
    explicit CaveView(const Words& words, QWidget* parent = nullptr);

    void setCaptions(const Surround::Contents& captions) { m_captions = captions; }
    /// Call this at the start and after every command. `lit` is what the match has shown so far.
    void showWalk(const world::Walk& walk, const world::Progress& progress,
                  const std::set<world::Cell>& lit);

    /// Lets time pass. The view's own timer calls this; a test may too, instead of waiting.
    void advance(std::chrono::nanoseconds elapsed);
    /// Brings the picture to its full sharpness at once.
    void settle();
    /// The middle of a cell of the map, in this widget's pixels.
    QPoint pixelOf(world::Cell cell) const;
    const std::optional<Prompt>& prompt() const { return m_prompt; }

signals:
    void commanded(const ratking::world::Command& command);
    void partyRequested();
    void journalRequested();
    void historyRequested();

protected:
    void paintStage(QPainter& painter) override;
    void followLook() final;

    // In cave_view_input.cpp.
    void act(Action action) override;
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void take(Step step);
    world::Direction headingOf(Step step) const;
    void tick();
    bool turnToward(qreal seconds);
    QPointF standing() const;
    Eye eye() const;
    QSize pixels() const;

    Words m_words;
    Surround::Contents m_captions;
    Surround m_surround;
    CaveScene m_scene;
    CaveChart m_chart;

    std::optional<world::Walk> m_walk;
    std::optional<Prompt> m_prompt;
    bool m_idle = true;
    qreal m_angle = 0; ///< On its way to the walk's facing.

    qreal m_dark = 0; ///< From 1, on arriving or after a fall, down to 0.

    std::optional<std::pair<int, Step>> m_held; ///< A key that is down, and its step.
    bool m_sideways = false;
    QList<QWidget*> m_steps;
    FrameTimer m_timer;
    std::chrono::nanoseconds m_unticked{};
};

} // namespace ratking::ui
