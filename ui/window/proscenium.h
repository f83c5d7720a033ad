#pragma once

#include <QRectF>

class QPainter;

namespace ratking::ui {

/// Dresses what `window` has left over around `stage` as the rest of the theatre: curtains and
/// pilasters to the sides, or a pelmet above and the front of the house below. Both are in pixels.
void paintProscenium(QPainter& painter, const QRectF& window, const QRectF& stage);

} // namespace ratking::ui
