#pragma once

#include "core/battle/terms.h"
#include "ui/battle/flourishes.h"

#include <QRectF>

/// The big moments of a battle.
namespace ratking::ui::setPieces {

/// The prime's shape gathers on a figure.
void prime(Flourishes& flourishes, battle::PrimeType type, QPointF at);
/// The prime's shape bursts, each in a way of its own. `size` is 1 for a move's first burst.
void detonate(Flourishes& flourishes, battle::PrimeType type, QPointF at, qreal size);
/// The house goes dark for `seconds`, but for a pool of light.
void spotlight(Flourishes& flourishes, QPointF centre, qreal radius, qreal seconds);
/// A boss comes down into the light, and is billed.
void billBoss(Flourishes& flourishes, const QRectF& body, const QString& name,
              const QString& epithet);

} // namespace ratking::ui::setPieces
