#pragma once

#include "ui/duel/ringside.h"
#include "ui/stage/screen.h"

namespace ratking::ui {

/// The lower part of the screen before a duel: every ability, in a column for each kind, and what
/// the one under the cursor does. The duel's view keeps the focus, and hands its actions on.
class AbilityShelf : public Screen {
    Q_OBJECT

public:
    static constexpr QRectF area{0, 360, 1280, 360};

    AbilityShelf(const RingsideSeat& seat, QWidget* parent);

    void pointAt(battle::MoveId ability);
    /// The pixel at the middle of an ability's slip.
    QPoint pixelOf(battle::MoveId ability) const;

    void act(Action action) override;

signals:
    void picked(ratking::battle::MoveId ability);
    void pointedAt(ratking::battle::MoveId ability);
    void beginRequested();

protected:
    void paintStage(QPainter& painter) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    const duel::Rules& rules() const { return m_seat->match().rules(); }
    QRectF slipOf(battle::MoveId ability) const;
    std::optional<battle::MoveId> abilityAt(const QMouseEvent& event) const;
    void stepCursor(int columns, int rows);
    void paintAbility(QPainter& painter, battle::MoveId ability) const;
    static void paintLegend(QPainter& painter);
    void paintDescription(QPainter& painter) const;

    const RingsideSeat& m_seat;
    battle::MoveId m_cursor{};
};

} // namespace ratking::ui
