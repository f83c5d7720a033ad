#pragma once

#include "ui/battle/gauges.h"

#include <QStyledItemDelegate>

namespace ratking::ui {

/// Paints a party member's panel: face, bars, badges and pick. The more there are, the tighter.
class PartyDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    PartyDelegate(const Gauges& gauges, QAbstractItemView* view);

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    struct Layout;

    void paintBars(QPainter& painter, const Layout& layout, const EntityCard& card) const;
    static void paintPlan(QPainter& painter, const Layout& layout, const EntityCard& card);

    const Gauges& m_gauges;
    const QAbstractItemView* m_view;
};

} // namespace ratking::ui
