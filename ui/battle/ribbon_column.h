#pragma once

#include "ui/battle/passage.h"
#include "ui/stage/sticker.h"

#include <vector>

namespace ratking::ui {

/// A few words on a slip that hangs over the field.
struct Ribbon {
    Sentence words;
    QFont font;
    QString icon;
    QColor rim;
};

/// Ribbons, one under another. If they are too many for their room, all are set smaller together.
class RibbonColumn {
public:
    /// From the top of `room`, or from its foot.
    void hang(const QList<Ribbon>& ribbons, const QRectF& room, Qt::Edge edge = Qt::TopEdge);
    /// What they cover.
    QRectF box() const { return m_box; }
    void paint(QPainter& painter);

private:
    struct Hung {
        Ribbon ribbon;
        Passage words;
        QRectF slip;
    };
    void setOut(const QList<Ribbon>& ribbons, const QRectF& room, qreal share);

    std::vector<Hung> m_hung;
    QRectF m_box;
    Sticker m_sticker;
};

} // namespace ratking::ui
