#pragma once

#include "ui/duel/ringside.h"

#include <QAbstractButton>

namespace ratking::ui {

/// A duellist's ability, with its cast and its cooldowns. The party's are held down to cast.
class AbilityButton : public QAbstractButton {
    Q_OBJECT

public:
    static constexpr qreal stageHeight = 94;

    AbilityButton(const RingsideSeat& seat, battle::Slot who, QWidget* parent);

    /// Lit while it is being assigned, or waits to be cast.
    void follow(bool lit);

signals:
    void hovered(bool over);

protected:
    void paintEvent(QPaintEvent* event) override;
    void enterEvent(QEnterEvent* event) override;
    void leaveEvent(QEvent* event) override;
    /// A hand that drifts off the button while holding it has not let go.
    bool hitButton(const QPoint& /*pixel*/) const override { return true; }

private:
    const RingsideSeat& m_seat;
    battle::Slot m_who;
    bool m_lit = false;
};

} // namespace ratking::ui
