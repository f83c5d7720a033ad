#include "ui/battle/log_delegate.h"

#include "ui/models/log_model.h"
#include "ui/stage/screen.h"

#include <QAbstractItemView>
#include <QtMath>

namespace ratking::ui {
namespace {

constexpr qreal logMargin = 12;

} // namespace

LogDelegate::LogDelegate(int textSize, QAbstractItemView* view)
    : QStyledItemDelegate(view),
      m_textSize(textSize),
      m_view(view)
{
}

qreal LogDelegate::indentOf(int depth) const
{
    return logMargin + std::max(depth - 1, 0) * m_textSize * 0.85;
}

Passage LogDelegate::typeset(const QModelIndex& index) const
{
    const int depth = index.data(LogModel::DepthRole).toInt();
    // Of the whole view, so that lines do not wrap anew when the scroll bar appears.
    const qreal width = m_view->width() / stageScale(m_view) - indentOf(depth) - logMargin;
    if (depth == 0)
        return {index.data().toString().toUpper(),
                theme::enlarged(theme::titleFont(m_textSize + 1)), width, theme::lamplight};
    return {index.data(LogModel::SentenceRole).value<Sentence>(),
            theme::enlarged(theme::figureFont(depth == 1 ? m_textSize : m_textSize - 1)), width,
            depth == 1 ? theme::paper : theme::quiet};
}

void LogDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                        const QModelIndex& index) const
{
    painter->save();
    const QRectF box = enterStageUnits(*painter, m_view, option.rect);
    const int depth = index.data(LogModel::DepthRole).toInt();
    if (index == m_view->currentIndex())
        painter->fillRect(box, theme::partyDeep.darker(140));
    else if (!m_view->currentIndex().isValid() && index.data(LogModel::NewestRole).toBool())
        painter->fillRect(box, theme::raised);

    const Passage line = typeset(index);
    line.paint(*painter,
               {box.left() + indentOf(depth), box.center().y() - line.size().height() / 2});
    painter->setRenderHint(QPainter::Antialiasing, false);
    for (int cause = 1; cause < depth; ++cause)
        painter->fillRect(QRectF(box.left() + indentOf(cause) + 2, box.top(), 1.5, box.height()),
                          theme::rim);
    if (depth == 0) {
        const qreal start = box.left() + logMargin + line.size().width() + 8;
        painter->fillRect(QRectF(start, box.center().y(), box.right() - logMargin - start, 1.5),
                          theme::rim);
    }
    painter->restore();
}

QSize LogDelegate::sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const
{
    int& height = m_heights[index.data(LogModel::EntryIdRole).toInt()];
    if (height == 0) {
        const qreal padding = m_textSize * (index.parent().isValid() ? 0.25 : 0.55);
        height = qCeil((typeset(index).size().height() + padding) * stageScale(m_view));
    }
    return {m_view->viewport()->width(), height};
}

} // namespace ratking::ui
