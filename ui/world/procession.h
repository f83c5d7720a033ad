#pragma once

#include "core/world/walk.h"
#include "ui/world/actor.h"

#include <QTransform>

namespace ratking::ui {

/// A moment between two ticks of a walk.
struct Instant {
    const world::Walk& before;
    const world::Walk& after;
    qreal blend = 1; ///< From 0 at `before` to 1 at `after`.
};

/// The party's figures, in file behind their leader.
class Procession {
public:
    /// Member ids, the leader's first. Whoever was there before is left as they were.
    void muster(const QStringList& members, const world::Walk& walk);
    /// Everybody is at once where `walk` has them.
    void standAsIn(const world::Walk& walk);
    /// Everybody stays where they are seen to be, which `placement` gives in the new room's units,
    /// and hurries in by way of `doorway`.
    void comeIn(const QTransform& placement, const QList<QPointF>& doorway);
    void advance(qreal seconds, const Instant& now);

    QPointF leaderFeet() const { return m_leaderFeet; }
    bool isCatchingUp() const;
    bool isAtRest() const;
    /// The leader's first.
    std::vector<const Actor*> figures() const;

private:
    std::vector<Actor> m_members;
    QPointF m_leaderFeet;
};

} // namespace ratking::ui
