#pragma once

#include "core/base/diagnostic.h"
#include "ui/stage/rig.h"

#include <QList>
#include <QRectF>

#include <memory>

class QPainter;

namespace ratking::ui {

struct Figure;

/// A cut-paper figure from resources/art/puppets, and the pose it is in. Cheap to copy.
/// One that is unknown or broken has empty bounds and paints nothing.
class Puppet {
public:
    explicit Puppet(const QString& id);

    /// True if there is such a puppet and nothing is wrong with it.
    static bool exists(const QString& id);
    /// Everything that is wrong with a puppet's files.
    static Diagnostics problems(const QString& id);

    /// Eases into `pose` from wherever the parts are now. Asking for the present pose does nothing.
    void play(Pose pose);
    Pose pose() const { return m_pose; }
    /// How long the present pose takes to come round again.
    qreal loopSeconds() const;
    void advance(qreal seconds);
    /// From now on the part with this name, if there is one, is not painted.
    void leaveOut(const QString& part) { m_leftOut.push_back(part.toStdString()); }

    /// The idle figure about its feet, facing right, at scale 1.
    QRectF bounds() const;
    /// Where the part called "head" is just now, in the same terms; without one, the figure's top.
    QRectF head() const;
    void paint(QPainter& painter, QPointF feet, qreal scale, Facing facing) const;
    /// Where the Source's threads are tied just now, for the caller to draw them upward. None when
    /// Down: the threads have dropped, and are part of the figure.
    QList<QPointF> threadPins(QPointF feet, qreal scale, Facing facing) const;

private:
    Stance stance() const;

    std::shared_ptr<const Figure> m_figure;
    Pose m_pose = Pose::Idle;
    Stance m_leaving;
    std::vector<std::string> m_leftOut;
    qreal m_elapsed = 0;
};

} // namespace ratking::ui
