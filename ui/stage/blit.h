#pragma once

#include <QPainter>

#include <functional>
#include <vector>

// Quick ways to paint. Qt 6.4 cuts whatever is smoothed or blended into spans, a row each, and once
// there are 96 of them it hands them to its thread pool and waits. With many small things in a
// frame and few cores, the waiting takes longer than the work. None of these wakes the pool.

namespace ratking::ui {

/// Copies `pixmap` pixel for pixel, with its top left on the device pixel nearest to `corner`.
void blit(QPainter& painter, const QPointF& corner, const QPixmap& pixmap);

/// The same for only some `parts` of it.
void blit(QPainter& painter, const QPointF& corner, const QPixmap& pixmap,
          const std::vector<QRect>& parts);

/// Boxes that hold all of a picture that is not clear. Laying a clear pixel costs nearly as much as
/// laying any other.
std::vector<QRect> inkedPartsOf(const QImage& picture);

/// Enlarges an opaque picture of 32-bit pixels to cover `box`, with no smoothing.
void stretch(QPainter& painter, const QRectF& box, const QImage& picture);

/// Calls `draw`, which stays within `box`, for one band of rows at a time.
void paintInBands(QPainter& painter, const QRectF& box, const std::function<void()>& draw);

/// A smooth line that is steeper than it is flat, laid as hairlines side by side.
void paintThread(QPainter& painter, const QLineF& line, const QColor& colour, qreal width);

/// `image` with `colour` laid over all of it in the given mode.
QImage tinted(QImage image, const QColor& colour,
              QPainter::CompositionMode mode = QPainter::CompositionMode_SourceAtop);

} // namespace ratking::ui
