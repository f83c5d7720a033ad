#pragma once

#include "ui/stage/puppet.h"

#include <QPixmap>

namespace ratking::ui {

class Easel;

/// A puppet on a room's floor, with its shadow, its rim of light and any threads.
class Actor {
public:
    enum class Side : std::uint8_t { Party, Bystander, Threaded, Enemy, Reflection };

    /// Somebody who stands still moves only this often, as in a flick book.
    static constexpr int idleFramesPerSecond = 10;

    Actor(const QString& puppet, Side side, QPointF feet);

    const QString& puppet() const { return m_id; }
    QPointF feet() const { return m_feet; }
    Facing facing() const { return m_facing; }
    /// The standing figure, for pointing at.
    QRectF box() const;
    /// All that the figure may cover as it stands or walks.
    QRectF reach() const;
    bool hasThreads() const { return m_side == Side::Threaded || m_side == Side::Enemy; }
    /// Whether it has come to a stand, and only sways.
    bool isAtRest() const;

    /// Turns to a point, unless it is straight above or below.
    void face(QPointF point);
    /// Moves on in time to stand on `feet`, or toward them on a detour. The legs keep pace with the
    /// ground covered.
    void advance(qreal seconds, QPointF feet, bool walking);
    /// Is there at once, in the middle of whatever it was doing.
    void moveTo(QPointF feet) { m_feet = feet; }
    /// Has been standing there, turned to `toward`, all along.
    void standAt(QPointF feet, QPointF toward);
    /// Walks by way of `turns`, at `pace` units a second, until it is where advance() wants it.
    void takeDetour(QList<QPointF> turns, qreal pace);
    bool isOnDetour() const { return m_detourPace > 0; }

    void paintShadow(const Easel& easel) const;
    void paint(const Easel& easel) const;
    /// Draws the threads from their pins to the top of the view.
    void paintThreads(const Easel& easel) const;

private:
    QPointF alongDetour(qreal seconds, QPointF end);
    QRectF sheet() const;
    void paintRimmed(QPainter& painter, const Puppet& posed) const;
    void paintFigure(const Easel& easel) const;

    QString m_id;
    Puppet m_puppet;
    QRectF m_figure; ///< About its feet, facing right.
    Side m_side;
    QPointF m_feet;
    Facing m_facing = Facing::Right;
    qreal m_turned = 1; ///< From 0 to 1 as the paper flips over to `m_facing`.
    qreal m_inPose;     ///< Seconds of the puppet's own time.
    QList<QPointF> m_detour;
    qreal m_detourPace = 0;
};

} // namespace ratking::ui
