#include "ui/battle/page_delegate.h"

#include "ui/battle/badges.h"
#include "ui/models/page_model.h"
#include "ui/stage/screen.h"
#include "ui/stage/theme.h"

#include <QAbstractItemView>
#include <QPainter>

namespace ratking::ui {

PageDelegate::PageDelegate(QAbstractItemView* view) : QStyledItemDelegate(view), m_view(view) {}

void PageDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                         const QModelIndex& index) const
{
    const auto card = cardAt<PageCard>(index);
    painter->save();
    const QRectF tab = enterStageUnits(*painter, m_view, option.rect).adjusted(0, 2, -2, -1);
    const QColor ground = card.open ? theme::paper : card.inForm ? theme::lamplight : theme::raised;
    theme::paintSlip(*painter, tab, ground, Qt::transparent, 5);

    const QRectF face = tab.adjusted(4, 2, -2, -14);
    painter->setOpacity(card.apart ? 0.35 : 1);
    paintFace(*painter, face, card.figure, battle::Side::Party);
    painter->setOpacity(1);
    theme::paintLabel(*painter, {tab.left() + 2, face.bottom(), tab.width() - 6, 14},
                      card.name.toUpper(), theme::titleFont(11),
                      card.open || card.inForm ? theme::ink : theme::paper, Qt::AlignHCenter);
    painter->restore();
}

QSize PageDelegate::sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const
{
    const QSize room = m_view->viewport()->size();
    return {room.width(), room.height() / index.model()->rowCount()};
}

} // namespace ratking::ui
