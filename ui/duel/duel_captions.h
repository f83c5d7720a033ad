#pragma once

#include "ui/duel/ringside.h"

#include <QWidget>

namespace ratking::ui {

/// The words over the arena: the heading and the clock, a lesson's step or an ability's
/// description, the pause, and the verdict. It lets the mouse through.
class DuelCaptions : public QWidget {
    Q_OBJECT

public:
    DuelCaptions(const RingsideSeat& seat, QWidget* parent);

    void setPaused(bool paused);
    /// Describes this one's ability, or nobody's.
    void explain(std::optional<battle::Slot> who);
    /// The ability under the shelf's cursor, which is described here in large type.
    void followShelf(battle::MoveId ability);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintHeading(QPainter& painter) const;
    void paintLesson(QPainter& painter, std::size_t step) const;
    void paintExplanation(QPainter& painter, battle::MoveId ability, const QColor& colour) const;
    void paintPause(QPainter& painter) const;
    void paintVerdict(QPainter& painter) const;

    const RingsideSeat& m_seat;
    battle::MoveId m_onShelf{};
    bool m_paused = false;
    std::optional<battle::Slot> m_explained;
};

} // namespace ratking::ui
