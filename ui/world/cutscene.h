#pragma once

#include "core/world/staging.h"

#include <QPointF>

class QPainter;

namespace ratking::ui {

/// What a cutscene does to the picture as a whole: its bars, its dark, where the camera looks, and
/// how long each beat is given.
class Cutscene {
public:
    /// `subject` is what the camera is on, and `place` where a pan would take it.
    void begin(const world::Staging& beat, QPointF subject, QPointF place);
    /// The bars go, the light comes back, and the camera is the leader's again.
    void end();
    /// The room is dark at once, and comes back unless a fade has put it out.
    void comeOutOfDark() { m_dark = 1; }
    /// The camera is the leader's again at once, as when the room has changed.
    void forgetPan() { m_pan.reset(); }
    void advance(qreal seconds);

    bool isOn() const { return m_on; }
    bool isInBeat() const { return m_secondsLeft > 0; }
    bool isStill() const;
    std::optional<QPointF> subject() const;
    /// From 0 to 1, as the bars come in.
    qreal letterboxing() const;

    void paint(QPainter& painter) const;

private:
    struct Sweep {
        QPointF from;
        QPointF to;
        qreal progress = 0;
    };

    bool m_on = false;
    bool m_fadedOut = false;
    qreal m_secondsLeft = 0;
    qreal m_bars = 0;
    qreal m_dark = 0;
    std::optional<Sweep> m_pan;
};

/// Covers the stage in ink, from not at all at 0 to wholly at 1.
void paintDark(QPainter& painter, qreal dark);

} // namespace ratking::ui
