#pragma once

#include <QAbstractItemDelegate>

namespace ratking::ui {

/// Paints a row of a ChoiceModel as a numbered slip, with a lit match beside the selected one.
class ChoiceDelegate : public QAbstractItemDelegate {
    Q_OBJECT

public:
    static qreal rowWidth();

    using QAbstractItemDelegate::QAbstractItemDelegate;

    /// In stage units: a long answer wraps, and its row is taller.
    static qreal rowHeight(const QModelIndex& index);

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

} // namespace ratking::ui
