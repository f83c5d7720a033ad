#include "ui/battle/sigil_dice.h"

#include "ui/battle/badges.h"
#include "ui/stage/theme.h"

#include <QPainter>

namespace ratking::ui {

QString iconOf(battle::Sigil sigil)
{
    return "icons/sigil_" + QString::fromUtf8(nameOf(sigil));
}

void paintDie(QPainter& painter, battle::Sigil sigil, QPointF centre, qreal size, const QColor& rim)
{
    const qreal depth = size * 0.09;
    const qreal corner = size * 0.2;
    const QRectF face(centre - QPointF(size, size + depth) / 2, QSizeF(size, size));
    painter.setPen(Qt::NoPen);
    painter.setBrush(rim.darker(170));
    painter.drawRoundedRect(face.adjusted(-0.5, depth, 0.5, depth), corner, corner);
    painter.setPen(QPen(rim, size * 0.04));
    painter.setBrush(theme::panel);
    painter.drawRoundedRect(face, corner, corner);
    paintIcon(painter, iconOf(sigil), face.center(), size * 0.76);
}

} // namespace ratking::ui
