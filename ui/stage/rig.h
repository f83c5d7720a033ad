#pragma once

#include "ui/stage/pose.h"

#include <QEasingCurve>
#include <QPointF>

#include <optional>
#include <string>
#include <vector>

class QTransform; // Rigs are read with QtCore alone.

namespace ratking::ui {

/// How one part sits on its pin.
struct Joint {
    qreal turn = 0; ///< Degrees clockwise, with the figure facing right.
    QPointF shift;
    qreal opacity = 1;
};

/// A whole figure at one instant: a joint for each part of its rig.
struct Stance {
    QPointF offset;
    std::vector<Joint> joints;
};

/// A pose as it was written: a stance, how to reach it, and what keeps moving afterwards.
struct Motion {
    Stance stance;
    qreal seconds = 0.2;
    QEasingCurve ease{QEasingCurve::InOutSine};
    qreal loopSeconds = 1;
    /// For each part, degrees added to its turn at evenly spaced moments of the loop.
    std::vector<std::vector<qreal>> swings;
    /// The same for the height of the whole figure.
    std::vector<qreal> bob;

    Stance at(qreal elapsed) const;
};

/// How a figure's parts are pinned together, and its poses. Points are in the drawing's units,
/// with the floor under the figure at the origin.
struct Rig {
    struct Part {
        std::string name;
        std::optional<std::size_t> parent;
        QPointF pin;
        /// Extra seconds it takes to reach a pose, so that cloth trails behind the body.
        qreal lag = 0;
    };
    /// A point that moves with a part.
    struct Mark {
        std::size_t part = 0;
        QPointF at;
    };

    qreal size = 1;
    std::vector<Part> parts; ///< Back to front.
    std::vector<Mark> threads;
    /// The lowest of these is kept on the floor, so one pose suits legs of any length.
    std::vector<Mark> soles;
    EnumMap<Pose, Motion> motions;

    /// The stance `elapsed` seconds after leaving `from` for `pose`.
    Stance eased(const Stance& from, Pose pose, qreal elapsed) const;
    /// For each part, the map from the drawing to stage units about the figure's feet.
    std::vector<QTransform> placements(const Stance& stance) const;
};

} // namespace ratking::ui
