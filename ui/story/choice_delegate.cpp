#include "ui/story/choice_delegate.h"

#include "ui/stage/art.h"
#include "ui/stage/prompt.h"
#include "ui/stage/screen.h"
#include "ui/stage/theme.h"
#include "ui/story/choice_model.h"
#include "ui/story/paragraph.h"

namespace ratking::ui {
namespace {

constexpr QSizeF matchSize(58, 36);
constexpr qreal slipPadding = 4;
constexpr qreal slipGap = 5;
constexpr qreal numberWidth = 48;
constexpr int numberedRows = 9; // There are no more number keys.

qreal slipWidth()
{
    return ChoiceDelegate::rowWidth() - 88;
}

Paragraph answerOf(const QModelIndex& index)
{
    return {index.data().toString(), index.data(ChoiceModel::SpansRole).value<QList<TextSpan>>(),
            theme::enlarged(theme::speechFont(20)), slipWidth() - numberWidth - 16};
}

/// Stands where the number would, so that a closed answer is not told by its colour alone.
void paintPadlock(QPainter& painter, const QPointF& centre, const QColor& colour)
{
    painter.setPen(QPen(colour, 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(QRectF(centre + QPointF(-3.5, -7), QSizeF(7, 11)), 3.5, 3.5);
    painter.fillRect(QRectF(centre + QPointF(-6, -1), QSizeF(12, 9)), colour);
}

} // namespace

qreal ChoiceDelegate::rowWidth()
{
    return currentLook().between(692, 1210);
}

qreal ChoiceDelegate::rowHeight(const QModelIndex& index)
{
    return answerOf(index).height() + 2 * slipPadding + slipGap;
}

void ChoiceDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                           const QModelIndex& index) const
{
    painter->save();
    const QRectF row = enterStageUnits(*painter, option.widget, option.rect);
    const bool enabled = index.flags().testFlag(Qt::ItemIsEnabled);
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    const QRectF slip(row.left() + matchSize.width() + (selected ? 6 : -8), row.top() + slipGap / 2,
                      slipWidth(), row.height() - slipGap);
    const QRectF number(slip.left() + 8, slip.top(), numberWidth - 16, slip.height());

    QColor lettering = theme::paper;
    if (selected) {
        lettering = theme::ink;
        theme::paintSlip(*painter, slip, theme::party, theme::ink);
        art::paint(*painter, "story/match",
                   {QPointF(row.left() + 2, row.center().y() - matchSize.height() / 2), matchSize});
    } else if (enabled) {
        theme::paintSlip(*painter, slip, theme::panel, theme::rim);
    } else {
        lettering = theme::faded(theme::quiet, 0.7);
        theme::paintSlip(*painter, slip, theme::ink, theme::raised);
    }

    if (!enabled)
        paintPadlock(*painter, number.center(), theme::rim);
    else if (index.row() < numberedRows)
        prompt::paint(*painter, number, prompt::forRow(index.row()), theme::titleFont(19),
                      selected ? theme::ink : theme::party, Qt::AlignHCenter);

    const Paragraph answer = answerOf(index);
    answer.paint(*painter, {slip.left() + numberWidth, slip.center().y() - answer.height() / 2},
                 lettering);
    painter->restore();
}

QSize ChoiceDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    // Rounded down, so that rows which fit in stage units fit in pixels.
    return {1, static_cast<int>(rowHeight(index) * stageScale(option.widget))};
}

} // namespace ratking::ui
