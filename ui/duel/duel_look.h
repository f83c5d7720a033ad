#pragma once

#include "core/duel/terms.h"

#include <QColor>
#include <QRectF>

class QPainter;

/// The shapes that the parts of the duel screen share. Sizes are in stage units.
namespace ratking::ui::ring {

/// Each duellist has a column of the stage: its puppet, its card and its ability.
QRectF columnOf(battle::Slot who, qreal top, qreal height);

QString iconOf(duel::Kind kind);

/// An ability's icon on a disc of paper.
struct Dial {
    QString icon;
    QColor colour;
    std::optional<qreal> growth; ///< A circle of `colour` that grows to the rim.
    qreal wait = 0;              ///< The share that is in shadow, clockwise from the top.
};
void paintDial(QPainter& painter, QPointF centre, qreal radius, const Dial& dial);

} // namespace ratking::ui::ring
