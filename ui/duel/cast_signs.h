#pragma once

#include "ui/duel/ringside.h"

#include <QRectF>

class QPainter;

// What hangs over the arena to show who is aiming where.
namespace ratking::ui {

/// The beam of light on whoever the player is aiming at.
void paintSpotlight(QPainter& painter, QPointF feet);

/// Where a rival's cast shows.
QRectF bubbleOf(battle::Slot caster);

/// The party's growing circle or the rival's bubble, over the caster's `head`, and a trail of
/// dots to the head of its target.
void paintCastSign(QPainter& painter, const Ringside& ringside, const duel::Cast& cast,
                   QPointF head, QPointF mark);

} // namespace ratking::ui
