#pragma once

#include "ui/stage/look.h"

#include <QPixmap>

#include <functional>
#include <vector>

class QPainter;

namespace ratking::ui {

/// Something that is slow to draw and seldom changes, kept as a pixmap between frames.
class Sticker {
public:
    /// Puts down what `draw` paints within `box`. It is drawn again only after forget(), or when
    /// the Look or the size of `box` on the screen has changed.
    void paint(QPainter& painter, const QRectF& box, const std::function<void(QPainter&)>& draw);
    void forget() { m_drawn = false; }

private:
    QPixmap m_pixmap;
    std::vector<QRect> m_inked;
    Look m_look;
    bool m_drawn = false;
};

} // namespace ratking::ui
