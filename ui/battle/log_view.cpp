#include "ui/battle/log_view.h"

#include "ui/battle/log_delegate.h"
#include "ui/stage/screen.h"
#include "ui/stage/slip_list.h"

#include <QMouseEvent>
#include <QScrollBar>

namespace ratking::ui {
namespace {

constexpr qreal scrollStep = 24;

} // namespace

LogView::LogView(QAbstractItemModel& log, int textSize, QWidget* parent)
    : QTreeView(parent),
      m_delegate(new LogDelegate(textSize, this))
{
    dropStockLook(*this);
    setHeaderHidden(true);
    setIndentation(0);
    setItemsExpandable(false);
    setSelectionMode(NoSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setItemDelegate(m_delegate);
    QTreeView::setModel(&log);

    QScrollBar* bar = verticalScrollBar();
    // Only the reader's own scrolling is an action; the range changing under them is not.
    connect(bar, &QScrollBar::actionTriggered, this,
            [this, bar] { stayAt(bar->sliderPosition()); });
    connect(bar, &QScrollBar::rangeChanged, this, [this, bar] {
        if (m_following || m_offset)
            bar->setValue(m_following ? bar->maximum() : *m_offset);
    });
}

void LogView::scrollByLines(int lines)
{
    QScrollBar* bar = verticalScrollBar();
    executeDelayedItemsLayout();
    bar->setValue(bar->value() + qRound(lines * scrollStep * stageScale(this)));
    stayAt(bar->value());
}

/// The offset is kept, as a panel that grows for a while would otherwise push the reader along.
void LogView::stayAt(int offset)
{
    m_following = offset >= verticalScrollBar()->maximum();
    m_offset = offset;
}

void LogView::scrollByPages(int pages)
{
    // A line of the old page stays in sight, unless the forecast has left room for hardly more.
    const auto linesShown = static_cast<int>(height() / stageScale(this) / scrollStep);
    scrollByLines(pages * std::max(linesShown - 1, 2));
}

void LogView::moveCursorTo(const QModelIndex& line)
{
    expandAll();
    m_following = false;
    m_offset.reset();
    setCurrentIndex(line.isValid() ? line : moveCursor(MoveEnd, {}));
    scrollTo(currentIndex(), PositionAtCenter);
}

void LogView::stepCursor(int lines)
{
    QModelIndex line = currentIndex();
    for (int step = 0; step < std::abs(lines); ++step) {
        if (const QModelIndex next = lines < 0 ? indexAbove(line) : indexBelow(line);
            next.isValid())
            line = next;
    }
    setCurrentIndex(line);
}

QModelIndex LogView::place() const
{
    return m_following ? QModelIndex() : indexAt({0, 0});
}

void LogView::returnTo(const QModelIndex& line)
{
    m_following = !line.isValid();
    doItemsLayout();
    if (m_following)
        scrollToBottom();
    else
        scrollTo(line, PositionAtTop);
    stayAt(verticalScrollBar()->value());
}

void LogView::reset()
{
    m_delegate->forgetHeights();
    m_following = true;
    QTreeView::reset();
}

void LogView::rowsInserted(const QModelIndex& parent, int first, int last)
{
    // With a layout pending, a whole turn's rows cost one pass instead of one each.
    scheduleDelayedItemsLayout();
    QTreeView::rowsInserted(parent, first, last);
    expand(parent);
}

void LogView::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange)
        m_delegate->forgetHeights();
    QTreeView::changeEvent(event);
}

void LogView::resizeEvent(QResizeEvent* event)
{
    if (event->size().width() == event->oldSize().width()) {
        QTreeView::resizeEvent(event);
        return;
    }
    const QModelIndex line = place();
    m_delegate->forgetHeights();
    QTreeView::resizeEvent(event);
    returnTo(line);
}

void LogView::mousePressEvent(QMouseEvent* event)
{
    const QModelIndex line = indexAt(event->position().toPoint());
    if (event->button() == Qt::LeftButton && line.isValid())
        emit lineClicked(line);
    else
        event->ignore();
}

void LogView::mouseDoubleClickEvent(QMouseEvent* event)
{
    event->ignore();
}

} // namespace ratking::ui
