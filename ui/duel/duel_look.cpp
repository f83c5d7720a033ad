#include "ui/duel/duel_look.h"

#include "ui/battle/badges.h"
#include "ui/stage/theme.h"

#include <QPainter>

namespace ratking::ui::ring {

QRectF columnOf(battle::Slot who, qreal top, qreal height)
{
    constexpr qreal pitch = 124;
    const qreal first = duel::sideOf(who) == battle::Side::Party ? 6 : 658;
    return {first + pitch * static_cast<qreal>(duel::placeOf(who)), top, pitch - 4, height};
}

QString iconOf(duel::Kind kind)
{
    return "icons/kind_" + QString::fromUtf8(nameOf(kind));
}

void paintDial(QPainter& painter, QPointF centre, qreal radius, const Dial& dial)
{
    constexpr int wholeTurn = 360 * 16;
    painter.setPen(QPen(theme::ink, 2));
    painter.setBrush(dial.colour);
    painter.drawEllipse(centre, radius + 3.5, radius + 3.5);
    painter.setPen(Qt::NoPen);
    painter.setBrush(dial.growth ? theme::rim : theme::paper);
    painter.drawEllipse(centre, radius, radius);
    if (dial.growth) {
        // It starts from behind the icon's middle, where a dot would not be seen.
        const qreal reach = radius * (0.4 + 0.6 * *dial.growth);
        painter.setBrush(theme::lamplight);
        painter.drawEllipse(centre, reach, reach);
    }
    // On whole units, the icon's picture is copied and not blurred.
    paintIcon(painter, dial.icon, centre.toPoint(),
              2 * qRound(radius * (dial.growth ? 0.56 : 0.77)));
    if (dial.wait > 0) {
        painter.setBrush(theme::faded(theme::ink, 0.72));
        painter.drawPie(QRectF(centre, QSizeF()).adjusted(-radius, -radius, radius, radius),
                        wholeTurn / 4, qRound(wholeTurn * dial.wait));
    }
}

} // namespace ratking::ui::ring
