#pragma once

#include <QImage>

class QPainter;

/// What remembering does to a conversation: the colour goes, faces tear, and words are struck out.
namespace ratking::ui::recollection {

/// `picture` in the browns of an old photograph.
QImage faded(QImage picture);
/// A portrait with its face ripped out.
QImage tornAcross(QImage portrait);
/// The whole stage, as a faded and creased print of a backdrop.
void paintBackdrop(QPainter& painter, const QString& backdrop);
/// A scribble that fills `box`, where words were. The same `seed` gives the same scribble.
void paintScribble(QPainter& painter, const QRectF& box, const QColor& colour, int seed);

} // namespace ratking::ui::recollection
