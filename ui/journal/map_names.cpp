#include "ui/journal/map_names.h"

#include "ui/stage/theme.h"

#include <QFontMetricsF>
#include <QPainter>

#include <algorithm>

namespace ratking::ui {
namespace {

constexpr int usualMapType = 15;
constexpr int leastMapType = 10;

/// Where a name may stand, the best first.
QList<QRectF> spotsAround(const QRectF& room, const QSizeF& size)
{
    const qreal centred = room.center().x() - size.width() / 2;
    const qreal level = room.center().y() - size.height() / 2;
    QList<QRectF> spots;
    for (const qreal gap : {1.0, 1 + size.height()}) {
        const qreal below = room.bottom() + gap;
        const qreal above = room.top() - gap - size.height();
        for (const QPointF corner : {QPointF(centred, below),
                                     {room.right() + gap + 3, level},
                                     {room.left() - gap - 3 - size.width(), level},
                                     {centred, above},
                                     {room.left(), below},
                                     {room.right() - size.width(), below},
                                     {room.left(), above},
                                     {room.right() - size.width(), above}})
            spots << QRectF(corner, size);
    }
    return spots;
}

/// A spot for every name, and how many of them lie on a room or on another name.
std::pair<QList<QRectF>, int> spotsFor(const QList<MapName>& names, const QRectF& sheet,
                                       const QFont& font)
{
    constexpr int onAName = 100;
    QList<QRectF> taken;
    int trouble = 0;
    for (const MapName& name : names) {
        const auto troubleAt = [&](const QRectF& spot) {
            const auto touches = [&](const QRectF& other) { return other.intersects(spot); };
            return std::ranges::count_if(names, touches, &MapName::room)
                   + onAName
                         * (std::ranges::count_if(taken, touches) + (sheet.contains(spot) ? 0 : 1));
        };
        const QSizeF size(QFontMetricsF(font).horizontalAdvance(name.text) + 4,
                          font.pixelSize() * 1.25);
        const QRectF best = std::ranges::min(spotsAround(name.room, size), {}, troubleAt);
        trouble += static_cast<int>(troubleAt(best));
        taken << best;
    }
    return {taken, trouble};
}

} // namespace

void paintMapNames(QPainter& painter, const QList<MapName>& names, const QRectF& sheet)
{
    int size = qRound(theme::grown(usualMapType));
    auto [spots, trouble] = spotsFor(names, sheet, theme::speechFont(size, true));
    while (trouble > 0 && size > leastMapType) {
        --size;
        std::tie(spots, trouble) = spotsFor(names, sheet, theme::speechFont(size, true));
    }
    for (qsizetype i = 0; i < names.size(); ++i) {
        theme::paintSlip(painter, spots[i].adjusted(0, 2, 0, -1),
                         currentLook().highContrast ? theme::ink : theme::panel, Qt::transparent,
                         0);
        theme::paintLabel(painter, spots[i], names[i].text,
                          theme::speechFont(std::min(size, usualMapType), true),
                          names[i].picked ? theme::paper : theme::quiet, Qt::AlignHCenter);
    }
}

} // namespace ratking::ui
