#pragma once

#include "ui/models/entity_model.h"

class QPainter;

namespace ratking::ui {

/// A bar that glides to its share, and leaves a ghost of what was lost.
class GlidingBar {
public:
    qreal share() const { return m_share; }
    qreal ghost() const { return m_ghost; }

    void glideTo(qreal share);
    void settle() { m_share = m_ghost = m_goal; }
    /// False if it is at rest.
    bool advance(qreal seconds);

    /// `reserved` is the share at its end that is about to be spent.
    void paint(QPainter& painter, const QRectF& box, const QColor& colour,
               qreal reserved = 0) const;

private:
    qreal m_goal = 0;
    qreal m_share = 0;
    qreal m_ghost = 0;
    qreal m_ghostLingers = 0;
};

/// Everyone's HP and AP bars, following an EntityModel.
class Gauges : public QObject {
    Q_OBJECT

public:
    Gauges(const EntityModel& entities, QObject* parent);

    const GlidingBar& hp(battle::Slot who) const { return m_hp[who]; }
    const GlidingBar& ap(battle::Slot who) const { return m_ap[who]; }

    void advance(qreal seconds);
    void settle();

signals:
    void moved(ratking::battle::Slot who);

private:
    void follow(const EntityModel& entities);

    battle::SlotMap<GlidingBar> m_hp;
    battle::SlotMap<GlidingBar> m_ap;
};

} // namespace ratking::ui
