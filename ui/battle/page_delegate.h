#pragma once

#include <QStyledItemDelegate>

namespace ratking::ui {

/// Paints the tab of a page of moves: the face of Wren, or of a facet.
class PageDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    explicit PageDelegate(QAbstractItemView* view);

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    const QAbstractItemView* m_view;
};

} // namespace ratking::ui
