#pragma once

#include "ui/models/move_model.h"

#include <QStyledItemDelegate>

namespace ratking::ui {

/// Paints a move: hotkey, name, cost, stacks and tags. Basic moves share a line.
class MoveDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    explicit MoveDelegate(QAbstractItemView* view);

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    static void paintTags(QPainter& painter, const QRectF& box, const MoveCard& card);

    const QAbstractItemView* m_view;
};

} // namespace ratking::ui
