#include "ui/stage/slip_list.h"

#include "ui/stage/theme.h"

#include <QMouseEvent>
#include <QScrollBar>

namespace ratking::ui {

void dropStockLook(QAbstractScrollArea& view)
{
    view.setFrameShape(QFrame::NoFrame);
    view.setFocusPolicy(Qt::NoFocus);
    if (auto* items = qobject_cast<QAbstractItemView*>(&view))
        items->setEditTriggers(QAbstractItemView::NoEditTriggers);
    view.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view.viewport()->setAutoFillBackground(false);
    view.verticalScrollBar()->setContextMenuPolicy(Qt::NoContextMenu);
    colourScrollBar(view, theme::raised, theme::quiet);
}

void colourScrollBar(QAbstractScrollArea& view, const QColor& track, const QColor& handle)
{
    view.verticalScrollBar()->setStyleSheet(
        QStringLiteral("QScrollBar { background: %1; width: 7px; }"
                       "QScrollBar::handle { background: %2; min-height: 18px; }"
                       "QScrollBar::add-line, QScrollBar::sub-line { height: 0; }"
                       "QScrollBar::add-page, QScrollBar::sub-page { background: none; }")
            .arg(track.name(), handle.name()));
}

SlipList::SlipList(QWidget* parent) : QListView(parent)
{
    dropStockLook(*this);
    setMouseTracking(true);
}

void SlipList::setCurrentRow(int row)
{
    setCurrentIndex(model()->index(row, 0));
}

void SlipList::stepCursor(int rows)
{
    const int count = model()->rowCount();
    if (count == 0)
        return;
    const int from = currentRow() < 0 && rows < 0 ? 0 : currentRow();
    setCurrentRow(((from + rows) % count + count) % count);
}

void SlipList::changeEvent(QEvent* event)
{
    // Rows that have grown must not push the cursor out of sight.
    if (event->type() == QEvent::FontChange)
        QMetaObject::invokeMethod(
            this, [this] { scrollTo(currentIndex()); }, Qt::QueuedConnection);
    QListView::changeEvent(event);
}

void SlipList::mouseMoveEvent(QMouseEvent* event)
{
    if (const QModelIndex index = indexAt(event->position().toPoint()); index.isValid())
        emit rowHovered(index.row());
}

void SlipList::mousePressEvent(QMouseEvent* event)
{
    const QModelIndex index = indexAt(event->position().toPoint());
    if (event->button() == Qt::LeftButton && index.isValid())
        emit rowClicked(index.row());
    else
        event->ignore();
}

void SlipList::mouseReleaseEvent(QMouseEvent* event)
{
    event->ignore();
}

void SlipList::mouseDoubleClickEvent(QMouseEvent* event)
{
    mousePressEvent(event);
}

void SlipList::resizeEvent(QResizeEvent* event)
{
    QListView::resizeEvent(event);
    scheduleDelayedItemsLayout(); // Row heights follow the stage's scale.
}

} // namespace ratking::ui
