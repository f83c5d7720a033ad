#pragma once

#include <QAbstractItemDelegate>

namespace ratking::ui {

/// Paints a row of a HistoryModel like a line of a play: the name in the margin, the words beside.
class HistoryDelegate : public QAbstractItemDelegate {
    Q_OBJECT

public:
    static qreal rowWidth();

    using QAbstractItemDelegate::QAbstractItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

} // namespace ratking::ui
