#include "ui/menus/menu_look.h"

#include "ui/stage/art.h"
#include "ui/stage/screen.h"
#include "ui/stage/theme.h"
#include "ui/story/paragraph.h"

namespace ratking::ui::look {

namespace {

qreal footTop()
{
    return currentLook().isEnlarged() ? currentLook().between(626, 568) : 652;
}

} // namespace

QRectF aboveFoot(QRectF box)
{
    box.setBottom(std::min(box.bottom(), footTop() - 10));
    return box;
}

void paintNarrowPage(QPainter& painter, const QString& heading, qreal dimming)
{
    painter.fillRect(stageRect, theme::faded(theme::ink, dimming));
    const QRectF slab(-90, -2, currentLook().between(690, 714), 724);
    theme::paintSlip(painter, slab.translated(12, 0), theme::raised, Qt::transparent, 80);
    theme::paintSlip(painter, slab, theme::ink, Qt::transparent, 80);
    paintHeading(painter, {columnLeft + matchRoom, 92}, heading, 480);
}

void paintWidePage(QPainter& painter, const QString& heading, const QString& footnote,
                   qreal headingEnd)
{
    art::paint(painter, "backdrops/title", stageRect);
    const QRectF sheet(52, -2, 1176, 724);
    theme::paintSlip(painter, sheet.adjusted(-10, 0, 10, 0), theme::raised, Qt::transparent, 60);
    theme::paintSlip(painter, sheet, theme::ink, Qt::transparent, 60);
    const qreal left = wideRows.left() + matchRoom;
    paintHeading(painter, {left, 92}, heading, headingEnd - left - 14);
    const QPointF footEnd(currentLook().between(836, 880), 712);
    paintText(painter, {QPointF(currentLook().between(left, 112), footTop()), footEnd}, footnote,
              theme::speechFont(18, true), theme::quiet,
              currentLook().isEnlarged() ? Qt::AlignVCenter : Qt::AlignTop);
}

void paintSheetBesideColumn(QPainter& painter)
{
    theme::paintSlip(painter, besideColumn.adjusted(-30, -18, 28, 18),
                     theme::faded(theme::panel, 0.94), theme::rim, 14);
}

void paintHeading(QPainter& painter, const QPointF& left, const QString& heading, qreal widest)
{
    const QFont font = theme::titleFont(38);
    const QString text = heading.toUpper();
    const qreal width = std::min(theme::labelSize(text, font).width(), widest - 60);
    const QRectF slip(0, -30, width + 60, 60);
    painter.save();
    painter.translate(left);
    painter.rotate(-2);
    theme::paintSlip(painter, slip.translated(7, 7), theme::partyDeep, Qt::transparent, 12);
    theme::paintSlip(painter, slip, theme::party, Qt::transparent, 12);
    theme::paintLabel(painter, slip.adjusted(30, 0, -30, 0), text, font, theme::ink);
    painter.restore();
}

QRectF paintRow(QPainter& painter, const QRectF& row, bool current)
{
    constexpr QSizeF matchSize(58, 36);
    const QRectF slip = row.adjusted(matchRoom, 3, -12, -3);
    if (!current) {
        theme::paintSlip(painter, slip, theme::panel, theme::raised, 10);
        return slip;
    }
    theme::paintSlip(painter, slip.translated(8, 0), theme::party, Qt::transparent, 10);
    theme::paintSlip(painter, slip, theme::paper, Qt::transparent, 10);
    art::paint(painter, "story/match",
               {QPointF(row.left(), row.center().y() - matchSize.height() / 2), matchSize});
    return slip;
}

qreal paintText(QPainter& painter, const QRectF& box, const QString& text, const QFont& font,
                const QColor& colour, Qt::Alignment alignment)
{
    const Paragraph paragraph =
        Paragraph::fitted(text, {}, font, box.size(), alignment & Qt::AlignHorizontal_Mask);
    const qreal spare = std::max(box.height() - paragraph.height(), 0.0);
    const qreal above = alignment.testFlag(Qt::AlignVCenter)  ? spare / 2
                        : alignment.testFlag(Qt::AlignBottom) ? spare
                                                              : 0;
    paragraph.paint(painter, box.topLeft() + QPointF(0, above), colour);
    return box.height() - spare;
}

qreal flowText(QPainter& painter, qreal top, qreal width, const QString& text, const QFont& font,
               const QColor& colour)
{
    if (text.isEmpty())
        return top;
    const Paragraph paragraph(text, {}, theme::enlarged(font), width);
    paragraph.paint(painter, {0, top}, colour);
    return top + paragraph.height();
}

qreal textHeight(const QString& text, const QFont& font, qreal width)
{
    return text.isEmpty() ? 0 : Paragraph(text, {}, theme::enlarged(font), width).height();
}

void paintWarning(QPainter& painter, const QPointF& centre, qreal size)
{
    painter.save();
    painter.translate(centre);
    painter.scale(size / 40, size / 40);
    painter.setPen(QPen(theme::ink, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(theme::enemy);
    painter.drawPolygon(QPolygonF({{0, -19}, {21, 17}, {-21, 17}}));
    painter.setPen(QPen(theme::ink, 4.5, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(0, -6, 0, 4);
    painter.drawPoint(0, 11);
    painter.restore();
}

} // namespace ratking::ui::look

namespace ratking::ui {

StageDelegate::StageDelegate(const QSizeF& rowSize, QObject* parent)
    : QStyledItemDelegate(parent),
      m_rowSize(rowSize)
{
}

void StageDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const
{
    painter->save();
    const QRectF row = enterStageUnits(*painter, option.widget, option.rect);
    paintItem(*painter, row, index, option.state.testFlag(QStyle::State_Selected));
    painter->restore();
}

qreal StageDelegate::heightOf(const QModelIndex& /*index*/) const
{
    return m_rowSize.height();
}

QSize StageDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    // Rounded down, so that rows which fit in stage units fit in pixels.
    const QSizeF pixels = QSizeF(m_rowSize.width(), heightOf(index)) * stageScale(option.widget);
    // A row that is taller than its list could never be seen whole.
    return {static_cast<int>(pixels.width()),
            std::min(static_cast<int>(pixels.height()), option.widget->height())};
}

} // namespace ratking::ui
