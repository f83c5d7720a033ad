#pragma once

#include <QLineF>
#include <QPainterPath>
#include <QPolygonF>

/// Shapes that are torn or cut from paper, and the curves that they move on.
namespace ratking::ui::paper {

/// From -1 to 1, and always the same for one `index`: roughness that holds still between frames.
qreal wobble(int index);
/// Quick at first, then settling. `t` is held to between 0 and 1.
qreal eased(qreal t);
/// How far `t` has come from `from` to `to`, held to between 0 and 1.
qreal between(qreal t, qreal from, qreal to);
/// A step of `length`, `degrees` anticlockwise from the east.
QPointF spoke(qreal degrees, qreal length);

/// The points of a rip along `line`, which stray up to `roughness` from it.
QPolygonF rip(const QLineF& line, qreal roughness, int seed);
/// `shape` with every side ripped.
QPolygonF torn(const QPolygonF& shape, qreal roughness, int seed);
/// The rim that light has in this theatre.
QPainterPath scallopedDisc(const QPointF& centre, qreal radius);

} // namespace ratking::ui::paper
