#pragma once

#include <QRectF>
#include <QString>

class QPainter;

/// Pictures from resources/art, named by their path without ".svg", such as "backdrops/hall".
namespace ratking::ui::art {

/// Drops all that has been read, for when other mods come into use.
void forget();

bool exists(const QString& picture);

/// The size of the picture's view box, or an empty size if there is no such picture.
QSizeF naturalSize(const QString& picture);

/// Stretches the picture over `box`. It is rendered once for each size in device pixels, so it is
/// sharp at any window size and cheap to repeat; keep `box` the same size from frame to frame.
void paint(QPainter& painter, const QString& picture, const QRectF& box);

/// A square picture of side `size` about `centre`, turned clockwise. Unlike paint(), it is cheap at
/// a size that changes in every frame.
void stamp(QPainter& painter, const QString& picture, const QPointF& centre, qreal size,
           qreal degrees = 0);

} // namespace ratking::ui::art
