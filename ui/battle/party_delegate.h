#pragma once

#include "ui/battle/gauges.h"
#include "ui/stage/sticker.h"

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

    struct Panel {
        Sticker sticker;
        std::tuple<EntityCard, bool, QLocale> shown; ///< The flag is for low HP.
    };

    static void paintPanel(QPainter& painter, const QSizeF& size, const EntityCard& card, bool low);
    static void paintFigures(QPainter& painter, const Layout& layout, const EntityCard& card,
                             bool low);
    static void paintPlan(QPainter& painter, const Layout& layout, const EntityCard& card);

    const Gauges& m_gauges;
    const QAbstractItemView* m_view;
    mutable battle::SlotMap<Panel> m_panels;
};

} // namespace ratking::ui
