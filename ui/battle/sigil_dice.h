#pragma once

#include "core/battle/sigil.h"

#include <QColor>
#include <QRectF>
#include <QString>

class QPainter;

namespace ratking::ui {

/// The name of the sigil's picture, for art::paint().
QString iconOf(battle::Sigil sigil);

/// A die of side `size` about `centre`, seen a little from the front, with its edges in `rim`.
void paintDie(QPainter& painter, battle::Sigil sigil, QPointF centre, qreal size,
              const QColor& rim);

} // namespace ratking::ui
