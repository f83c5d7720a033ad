#pragma once

#include "ui/battle/performer.h"

namespace ratking::ui {

/// A Performer for each row of an EntityModel, and where they all stand.
class Troupe {
public:
    using Gesture = Performer::Gesture;

    explicit Troupe(const EntityModel& entities) : m_entities(entities) {}

    /// Call this when the model has changed. Whoever is new comes on, and the rest make room.
    void recast();
    /// Everyone comes on afresh: `star`, if there is one, last and slowly.
    void enter(std::optional<battle::Slot> star);

    /// A facet walks to its mark from where `from` stands.
    void emerge(battle::Slot facet, battle::Slot from);
    void perform(battle::Slot who, const QList<Gesture>& gestures);
    /// Plucks its threads, which quiver for `seconds`.
    void twitch(battle::Slot who, qreal seconds = 1) { m_performers[indexOf(who)].tug(seconds); }
    /// Nobody moves for `seconds`.
    void hold(qreal seconds) { m_held = seconds; }
    void advance(qreal seconds);
    /// Ends every gesture and every change of pose.
    void settle();
    bool isTravelling() const;

    const Performer& operator[](battle::Slot who) const { return m_performers[indexOf(who)]; }
    const Mark& markOf(battle::Slot who) const { return (*this)[who].mark(); }
    /// Whose tag or figure is at a point of the stage.
    std::optional<battle::Slot> at(QPointF point) const;
    void paint(QPainter& painter) const;

private:
    void takeMarks();

    const EntityModel& m_entities;
    std::vector<Performer> m_performers;
    std::vector<std::size_t> m_backToFront;
    qreal m_held = 0;
    std::size_t m_nextStill = 0;
    bool m_hasNews = false; ///< The model has changed since the last frame.
};

} // namespace ratking::ui
