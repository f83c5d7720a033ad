#pragma once

#include "ui/battle/formation.h"
#include "ui/models/entity_model.h"
#include "ui/stage/puppet.h"
#include "ui/stage/sticker.h"

namespace ratking::ui {

/// One figure on the battle's stage. It keeps the pose that its card calls for, except while it
/// makes a gesture, and finds its own way to its mark.
class Performer {
public:
    /// A pose that is held for a while, and how far toward the other side it carries the figure.
    struct Gesture {
        Pose pose;
        qreal seconds;
        qreal lunge = 0;
    };

    /// `phase` puts its idling out of step with the others', or a crowd would sway as one.
    Performer(const EntityCard& card, qreal phase);

    /// Puts on the puppet that the card calls for, and takes its side. True if either is new, or
    /// if it has split off or rejoined.
    bool dress(const EntityCard& card);
    const QString& figure() const { return m_figure; }
    battle::Side side() const { return m_side; }
    bool hasRejoined() const { return m_rejoined; }
    void leaveOut(const QString& part) { m_puppet.leaveOut(part); }
    QRectF bounds() const { return m_puppet.bounds(); }

    const Mark& mark() const { return m_mark; }
    void setMark(const Mark& mark) { m_mark = mark; }
    /// After `delay`, the party walks on from the wings, and an enemy is let down from the flies.
    void enter(qreal delay, qreal briskness);
    void stepOutOf(const Performer& other);

    void perform(const QList<Gesture>& gestures) { m_gestures = gestures; }
    /// Plucks its threads, which quiver for `seconds` and jerk it off the floor.
    void tug(qreal seconds);
    void advance(const EntityCard& card, qreal seconds);
    /// Ends every gesture, journey and change of pose.
    void settle(const EntityCard& card);
    bool isTravelling() const;

    /// What is painted is a still of the figure, which moves as a whole until the next is taken.
    void takeStill(const EntityCard& card);
    void paint(QPainter& painter, const EntityCard& card) const;

private:
    Pose restingPose(const EntityCard& card) const;
    Facing facing() const;
    QPointF feet() const;
    void paintShadow(QPainter& painter, const EntityCard& card) const;
    void paintFigure(QPainter& painter, const EntityCard& card) const;
    void paintThreads(QPainter& painter, const EntityCard& card) const;
    void paintSlackThreads(QPainter& painter) const;

    QString m_figure;
    Puppet m_puppet;
    battle::Side m_side;
    bool m_rejoined;
    Mark m_mark;
    QPointF m_place; ///< On its way to the mark's feet.
    qreal m_scale = 1;
    qreal m_briskness;
    qreal m_waits = 0;

    QList<Gesture> m_gestures;
    qreal m_lunge = 0;
    mutable Sticker m_still;
    QRectF m_stillRoom;
    mutable Sticker m_shadow;
    mutable QColor m_shadowRim;
    qreal m_quiver = 0; ///< Seconds left.
    qreal m_sinceTug = 1;
    qreal m_seconds;
    qreal m_sinceFall = 0;
    qreal m_presence = 1;     ///< Fades as an enemy leaves for good, or a facet rejoins.
    QList<QPointF> m_cutPins; ///< Where its threads were tied when it fell.
};

} // namespace ratking::ui
