#include "ui/battle/ribbon_column.h"

#include "ui/battle/badges.h"

#include <QPainter>

namespace ratking::ui {
namespace {

QMarginsF marginsOf(const Ribbon& ribbon)
{
    return {ribbon.icon.isEmpty() ? 18.0 : 48.0, 7, 18, 7};
}

} // namespace

void RibbonColumn::hang(const QList<Ribbon>& ribbons, const QRectF& room, Qt::Edge edge)
{
    for (int percent = 100; percent > 0; percent -= 5) {
        setOut(ribbons, room, percent / 100.0);
        if (m_box.height() <= room.height())
            break;
    }
    const qreal drop = edge == Qt::BottomEdge ? room.bottom() - m_box.bottom() : 0;
    m_box.translate(0, drop);
    for (Hung& hung : m_hung)
        hung.slip.translate(0, drop);
    m_sticker.forget();
}

void RibbonColumn::paint(QPainter& painter)
{
    if (m_hung.empty())
        return;
    m_sticker.paint(painter, m_box.adjusted(-2, -2, 2, 2), [this](QPainter& own) {
        for (const auto& [ribbon, words, slip] : m_hung) {
            theme::paintSlip(own, slip, theme::faded(theme::ink, 0.94), ribbon.rim, 6);
            if (!ribbon.icon.isEmpty())
                paintIcon(own, ribbon.icon, {slip.left() + 27, slip.center().y()}, 28);
            words.paint(own, (slip - marginsOf(ribbon)).topLeft());
        }
    });
}

void RibbonColumn::setOut(const QList<Ribbon>& ribbons, const QRectF& room, qreal share)
{
    m_hung.clear();
    m_box = {};
    QPointF corner = room.topLeft();
    for (const Ribbon& ribbon : ribbons) {
        Passage words =
            Passage::reduced(ribbon.words, ribbon.font, share, (room - marginsOf(ribbon)).width());
        const QRectF slip(corner, words.size().grownBy(marginsOf(ribbon)));
        m_hung.push_back({ribbon, std::move(words), slip});
        m_box |= slip;
        corner.setY(slip.bottom() + 5);
    }
}

} // namespace ratking::ui
