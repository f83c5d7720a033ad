#pragma once

#include "core/duel/effect_bars.h"
#include "ui/battle/gauges.h"
#include "ui/duel/ringside.h"

#include <QAbstractButton>

namespace ratking::ui {

/// A duellist's name, HP bar and effect bars. Pressing it aims there.
class DuellistCard : public QAbstractButton {
    Q_OBJECT

public:
    DuellistCard(const RingsideSeat& seat, battle::Slot who, QWidget* parent);

    /// Reads the duel again, and repaints if anything that it shows has changed.
    void follow();
    void advance(qreal seconds);
    void settle() { m_hp.settle(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintEffects(QPainter& painter, const QRectF& well) const;
    void paintEffect(QPainter& painter, const QRectF& row, const duel::EffectBar& bar) const;

    const RingsideSeat& m_seat;
    battle::Slot m_who;
    GlidingBar m_hp;
    std::vector<duel::EffectBar> m_effects;
    bool m_aimedAt = false;
};

} // namespace ratking::ui
