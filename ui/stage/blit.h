#pragma once

#include <QPointF>

class QPainter;
class QPixmap;

namespace ratking::ui {

/// Copies `pixmap` pixel for pixel, with its top left on the device pixel nearest to `corner`.
///
/// This is the only quick way to draw one. With smoothing on, or any scale, Qt cuts the picture
/// into spans, hands them to its thread pool and waits, which on few cores can take ten times as
/// long as the copy.
void blit(QPainter& painter, const QPointF& corner, const QPixmap& pixmap);

} // namespace ratking::ui
