#pragma once

#include "core/world/staging.h"
#include "ui/stage/puppet.h"

#include <QPixmap>

namespace ratking::ui {

class Easel;

/// A puppet on a room's floor, with its shadow, its rim of light and any threads.
class Actor {
public:
    enum class Side : std::uint8_t { Party, Bystander, Enemy, Reflection };

    /// Somebody who stands still moves only this often, as in a flick book.
    static constexpr int idleFramesPerSecond = 10;

    Actor(const QString& puppet, Side side, QPointF feet, bool threaded = false);

    const QString& puppet() const { return m_id; }
    QPointF feet() const { return m_feet; }
    Facing facing() const { return m_facing; }
    /// The standing figure, for pointing at.
    QRectF box() const;
    /// All that the figure may cover as it stands or walks.
    QRectF reach() const;
    /// All that its glow, or its threads, may cover.
    QRectF glow() const;
    QRectF threadsUpTo(qreal top) const;
    bool hasThreads() const { return m_threaded; }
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
    const QList<QPointF>& detour() const { return m_detour; }
    bool isOnDetour() const { return m_detourPace > 0; }

    /// Raises it off the floor. Below the floor it is cut off, as by the rim of a hole.
    void setHeight(qreal height) { m_height = height; }
    bool hasPart(std::string_view name) const { return m_puppet.hasPart(name); }
    /// An empty name makes it whole again.
    void leaveOut(const QString& part) { m_leftOut = part; }
    /// A bubble stays over its head until it feels something else, or nothing.
    void feel(std::optional<world::Feeling> feeling);

    Actor movedBy(QPointF offset) const;
    /// As it is seen in a glass that runs north and south at `glassX`.
    Actor reflectedIn(qreal glassX) const;

    void paintShadow(const Easel& easel) const;
    void paint(const Easel& easel) const;
    /// Its threads, from their pins to the top of the view, and its bubble.
    void paintOverhead(const Easel& easel) const;

private:
    static constexpr qreal figureScale = 0.5;
    static constexpr qreal easingSeconds = 0.55; // By then even a scarf has reached its pose.
    static constexpr qreal popSeconds = 0.25;

    /// The figure as it was last cut between two poses.
    struct Interim {
        std::tuple<qreal, qreal, Facing> made; ///< The beat, the density and the facing.
        QRectF paper;
        QPixmap pixels;
    };

    QPointF alongDetour(qreal seconds, QPointF end);
    QRectF sheet() const;
    void paintRimmed(QPainter& painter, Puppet posed) const;
    void paintFigure(const Easel& easel) const;
    void paintThreads(const Easel& easel) const;
    QRectF bubble() const;

    QString m_id;
    Puppet m_puppet;
    QString m_leftOut;
    QRectF m_figure; ///< About its feet, facing right.
    Side m_side;
    bool m_threaded;
    QPointF m_feet;
    Facing m_facing = Facing::Right;
    qreal m_turned = 1; ///< From 0 to 1 as the paper flips over to `m_facing`.
    qreal m_inPose;     ///< Seconds of the puppet's own time.
    qreal m_height = 0;
    std::optional<world::Feeling> m_feeling;
    qreal m_felt = 0; ///< Seconds.
    QList<QPointF> m_detour;
    qreal m_detourPace = 0;
    qreal m_age = 0; ///< Seconds.
    /// Shared, as it is copies that are painted.
    std::shared_ptr<Interim> m_interim = std::make_shared<Interim>();
};

} // namespace ratking::ui
