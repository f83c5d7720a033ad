#pragma once

#include "ui/world/colouring.h"

#include <QPainter>

#include <functional>

namespace ratking::ui {

/// A painter set up for a room's own units. Pictures are made once, at the window's density. They
/// are copied on to whole pixels while the camera is square on, and turned while it is not.
class Easel {
public:
    using Drawing = std::function<void(QPainter&)>;

    /// `painter` is in stage units, and is left as it was found. `lens` maps the room to the stage.
    Easel(QPainter& painter, const QTransform& lens);
    ~Easel();
    Easel(const Easel&) = delete;
    Easel& operator=(const Easel&) = delete;

    QPainter& painter() const { return m_painter; }
    /// The pixels to a unit at which pictures are made.
    qreal density() const { return m_density; }
    qreal zoom() const { return m_zoom; }
    bool isSquareOn() const { return m_squareOn; }
    /// The part of the room that the painter covers.
    QRectF view() const { return m_view; }

    /// `drawing`, which covers `box`, as pixels.
    QPixmap cut(const QRectF& box, const Drawing& drawing) const;
    /// Lays what cut() made of `box` with its origin on `at`.
    void lay(const QPixmap& pixels, const QRectF& box, QPointF at) const;
    /// Both, but a drawing is cut only once for each `name`.
    void stamp(const QString& name, const QRectF& box, QPointF at, const Drawing& drawing,
               Colouring colouring = Colouring::Waking) const;
    void stampPicture(const QString& picture, const QRectF& box,
                      Colouring colouring = Colouring::Waking) const;
    /// Lays pixels by their corner, which is counted in pixels from the room's own.
    void layPixels(const QPixmap& pixels, QPoint corner, int enlarged = 1) const;

private:
    QPoint pixelAt(QPointF point) const;

    QPainter& m_painter;
    qreal m_density;
    qreal m_zoom;
    bool m_squareOn;
    QRectF m_view;
    QTransform m_fromPixels;
};

} // namespace ratking::ui
