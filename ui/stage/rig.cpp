#include "ui/stage/rig.h"

#include <QTransform>

#include <algorithm>
#include <cmath>
#include <limits>

namespace ratking::ui {
namespace {

constexpr qreal fadeShare = 0.4;

/// A closed Catmull-Rom curve through `keys`, so a loop has no corner at a key or at its seam.
qreal aroundLoop(const std::vector<qreal>& keys, qreal phase)
{
    if (keys.empty())
        return 0;
    const qreal position = phase * static_cast<qreal>(keys.size());
    const auto passed = static_cast<std::size_t>(position);
    const qreal t = position - static_cast<qreal>(passed);
    const auto key = [&](std::size_t ahead) { return keys[(passed + ahead) % keys.size()]; };
    const qreal leaving = (key(1) - key(keys.size() - 1)) / 2;
    const qreal arriving = (key(2) - key(0)) / 2;
    const qreal rise = key(1) - key(0);
    return key(0) + t * leaving + t * t * (3 * rise - 2 * leaving - arriving)
           + t * t * t * (leaving + arriving - 2 * rise);
}

template <typename Value>
Value partWay(const Value& from, const Value& to, qreal progress)
{
    return from + (to - from) * progress;
}

QTransform aboutPin(const QPointF& pin, const Joint& joint)
{
    return QTransform::fromTranslate(pin.x() + joint.shift.x(), pin.y() + joint.shift.y())
        .rotate(joint.turn)
        .translate(-pin.x(), -pin.y());
}

} // namespace

Stance Motion::at(qreal elapsed) const
{
    const qreal phase = std::fmod(elapsed / loopSeconds, 1);
    Stance now = stance;
    now.offset.ry() += aroundLoop(bob, phase);
    for (std::size_t part = 0; part < swings.size(); ++part)
        now.joints[part].turn += aroundLoop(swings[part], phase);
    return now;
}

Stance Rig::eased(const Stance& from, Pose pose, qreal elapsed) const
{
    const Motion& motion = motions[pose];
    const auto progress = [&](qreal lag) {
        return motion.ease.valueForProgress(elapsed / (motion.seconds + lag));
    };
    // Fades are quick and ignore the easing, which would make them flicker in a bounce.
    const qreal faded = std::min(1.0, elapsed / (motion.seconds * fadeShare));
    Stance now = motion.at(elapsed);
    now.offset = partWay(from.offset, now.offset, progress(0));
    for (std::size_t part = 0; part < parts.size(); ++part) {
        const Joint& start = from.joints[part];
        Joint& joint = now.joints[part];
        const qreal done = progress(parts[part].lag);
        joint = {partWay(start.turn, joint.turn, done), partWay(start.shift, joint.shift, done),
                 partWay(start.opacity, joint.opacity, faded)};
    }
    return now;
}

std::vector<QTransform> Rig::placements(const Stance& stance) const
{
    std::vector<QTransform> placed(parts.size());
    for (std::size_t part = 0; part < parts.size(); ++part) {
        for (std::optional<std::size_t> link = part; link; link = parts[*link].parent)
            placed[part] *= aboutPin(parts[*link].pin, stance.joints[*link]);
    }

    qreal lowest = soles.empty() ? 0 : std::numeric_limits<qreal>::lowest();
    for (const Mark& sole : soles)
        lowest = std::max(lowest, placed[sole.part].map(sole.at).y());

    const QTransform toStage =
        QTransform::fromScale(size, size).translate(stance.offset.x(), stance.offset.y() - lowest);
    for (QTransform& placement : placed)
        placement *= toStage;
    return placed;
}

} // namespace ratking::ui
