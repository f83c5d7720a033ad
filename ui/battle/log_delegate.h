#pragma once

#include "ui/battle/passage.h"

#include <QStyledItemDelegate>

namespace ratking::ui {

/// Paints a line of the log, wrapped, and indented under its cause.
class LogDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    LogDelegate(int textSize, QAbstractItemView* view);

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

    /// Call this when the view's width, the Look or the battle is another.
    void forgetHeights() { m_heights.clear(); }

private:
    qreal indentOf(int depth) const;
    Passage typeset(const QModelIndex& index) const;

    int m_textSize;
    const QAbstractItemView* m_view;
    /// By entry id. A tree view asks for every row's height again whenever a row is added.
    mutable QHash<int, int> m_heights;
};

} // namespace ratking::ui
