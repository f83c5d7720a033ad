#include "ui/stage/paper.h"

#include "core/base/dice.h"

#include <algorithm>

namespace ratking::ui::paper {

qreal wobble(int index)
{
    return static_cast<qreal>(Dice(index).below(2001)) / 1000 - 1;
}

qreal eased(qreal t)
{
    const qreal left = 1 - std::clamp(t, 0.0, 1.0);
    return 1 - left * left * left;
}

qreal between(qreal t, qreal from, qreal to)
{
    return std::clamp((t - from) / (to - from), 0.0, 1.0);
}

QPointF spoke(qreal degrees, qreal length)
{
    return QLineF::fromPolar(length, degrees).p2();
}

QPolygonF rip(const QLineF& line, qreal roughness, int seed)
{
    constexpr qreal toothLength = 11;
    constexpr int teethInAWave = 5;
    const int teeth = std::max(2, qRound(line.length() / toothLength));
    QPolygonF points({line.p1()});
    for (int tooth = 1; tooth < teeth; ++tooth) {
        const int wave = seed * 131 + tooth / teethInAWave;
        const qreal along = static_cast<qreal>(tooth % teethInAWave) / teethInAWave;
        const qreal drift = wobble(wave) * (1 - along) + wobble(wave + 1) * along;
        const qreal stray = 0.7 * drift + 0.3 * wobble(seed * 977 + tooth);
        points << line.pointAt(static_cast<qreal>(tooth) / teeth)
                      + spoke(line.angle() + 90, roughness * stray);
    }
    return points << line.p2();
}

QPolygonF torn(const QPolygonF& shape, qreal roughness, int seed)
{
    QPolygonF points;
    for (qsizetype side = 0; side < shape.size(); ++side)
        points << rip({shape[side], shape[(side + 1) % shape.size()]}, roughness, seed++);
    return points;
}

QPainterPath scallopedDisc(const QPointF& centre, qreal radius)
{
    constexpr int scallops = 28;
    constexpr qreal degrees = 360.0 / scallops;
    QPainterPath rim(centre + spoke(0, radius));
    for (int step = 1; step <= scallops; ++step)
        rim.quadTo(centre + spoke(degrees * (step - 0.5), radius * 1.1),
                   centre + spoke(degrees * step, radius));
    return rim;
}

} // namespace ratking::ui::paper
