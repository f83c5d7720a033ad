#include "ui/world/crawling_edges.h"

#include "ui/stage/art.h"
#include "ui/stage/screen.h"
#include "ui/world/easel.h"

namespace ratking::ui {
namespace {

/// One length of the tangle, along an edge that lies on its foot.
constexpr QRectF tangle{0, -96, 400, 96};

struct Layer {
    const char* picture;
    qreal pace;   ///< Units a second along the edge.
    qreal breath; ///< Radians a second, as it draws back and reaches in again.
};

constexpr std::array<Layer, 2> crawlingLayers{
    {{"story/tails_far", -9, 0.7}, {"story/tails_near", 14, 1.1}}};

} // namespace

QList<QRectF> crawlingEdges()
{
    const qreal deep = tangle.height();
    const QRectF sides = stageRect.adjusted(0, deep, 0, -deep);
    return {stageRect.adjusted(0, 0, 0, deep - stageRect.height()),
            stageRect.adjusted(0, stageRect.height() - deep, 0, 0),
            sides.adjusted(0, 0, deep - sides.width(), 0),
            sides.adjusted(sides.width() - deep, 0, 0, 0)};
}

void paintCrawlingEdges(QPainter& painter, qreal seconds)
{
    const Easel easel(painter, {});
    const std::array corners{stageRect.bottomLeft(), stageRect.topLeft(), stageRect.topRight(),
                             stageRect.bottomRight()};
    for (const Layer& layer : crawlingLayers) {
        for (int edge = 0; edge < std::ssize(corners); ++edge) {
            const QTransform turn = QTransform().rotate(90.0 * edge);
            const auto draw = [&](QPainter& offstage) {
                offstage.setTransform(turn, true);
                art::paint(offstage, layer.picture, tangle);
            };
            const QString name = QStringLiteral("%1 %2").arg(layer.picture).arg(edge);
            const qreal back = 11 * (1 + std::sin(seconds * layer.breath + 2 * edge));
            const qreal first = std::fmod(seconds * layer.pace + 130 * edge, tangle.width());
            for (int length = -1; length * tangle.width() < stageRect.width() + tangle.width();
                 ++length) {
                const QPointF along(first + length * tangle.width(), back);
                easel.stamp(name, turn.mapRect(tangle), corners.at(edge) + turn.map(along), draw);
            }
        }
    }
}

} // namespace ratking::ui
