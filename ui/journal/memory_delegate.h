#pragma once

#include "ui/menus/menu_look.h"

namespace ratking::ui {

/// Paints a line of the leader's memory on an old print, with whatever is still wrong with it.
class MemoryDelegate : public StageDelegate {
public:
    /// Gives a row's SpokenLine.
    static constexpr int LineRole = Qt::UserRole + 1;

    MemoryDelegate(qreal width, QObject* parent) : StageDelegate({width - 12, 40}, parent) {}

    /// The print itself, which goes under the rows in `box`.
    static void paintPrint(QPainter& painter, const QRectF& box);

    qreal heightOf(const QModelIndex& index) const override;

protected:
    void paintItem(QPainter& painter, const QRectF& row, const QModelIndex& index,
                   bool current) const override;
};

} // namespace ratking::ui
