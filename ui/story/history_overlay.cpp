#include "ui/story/history_overlay.h"

#include "ui/stage/hint_button.h"
#include "ui/stage/slip_list.h"
#include "ui/stage/theme.h"
#include "ui/story/history_delegate.h"
#include "ui/story/history_model.h"

#include <QMouseEvent>
#include <QScrollBar>

namespace ratking::ui {
namespace {

constexpr qreal scrollStep = 44;

QRectF logRows()
{
    const qreal width = HistoryDelegate::rowWidth();
    return {stageRect.center().x() - width / 2, 92, width, currentLook().between(572, 556)};
}

QRectF logPage()
{
    return {logRows().left() - 46, 0, logRows().width() + 92, stageRect.height()};
}

} // namespace

HistoryOverlay::HistoryOverlay(HistoryModel* history, QWidget* parent)
    : Screen(parent),
      m_list(new SlipList(this)),
      m_closeButton(new HintButton(Action::Cancel, {}, this))
{
    setObjectName("historyOverlay");
    // A click or a turn of the wheel here is never meant for the conversation underneath.
    setAttribute(Qt::WA_NoMousePropagation);

    m_list->setObjectName("history");
    m_list->setAccessibleName(tr("What has been said"));
    m_list->setModel(history);
    m_list->setItemDelegate(new HistoryDelegate(this));
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_closeButton->setObjectName("closeHistoryButton");
    followLook();
    connect(m_closeButton, &HintButton::clicked, this, [this] { act(Action::Cancel); });
}

void HistoryOverlay::open()
{
    m_closeButton->setText(tr("Close"));
    show();
    m_list->scrollToBottom();
    emit cue("page");
}

void HistoryOverlay::act(Action action)
{
    switch (action) {
    case Action::Up: scrollBy(-scrollStep); break;
    case Action::Down: scrollBy(scrollStep); break;
    case Action::PageUp: scrollBy(scrollStep - logRows().height()); break;
    case Action::PageDown: scrollBy(logRows().height() - scrollStep); break;
    case Action::Confirm:
    case Action::Cancel:
    case Action::Log:
        hide();
        emit cue("cancel");
        emit closed();
        break;
    default: break;
    }
}

void HistoryOverlay::followLook()
{
    place(m_list, logRows());
    place(m_closeButton, {logRows().right() - 120, 686, 120, 26}, QPointF(logRows().right(), 712));
}

void HistoryOverlay::paintStage(QPainter& painter)
{
    painter.fillRect(stageRect, theme::faded(theme::ink, 0.7));
    theme::paintSlip(painter, logPage().adjusted(-12, -2, 12, 2), theme::ink, Qt::transparent, 30);
    theme::paintSlip(painter, logPage().adjusted(0, -2, 0, 2), theme::panel, theme::rim, 30);
    theme::paintLabel(painter, {logRows().left() + 20, 15, logRows().width() - 40, 66},
                      tr("What was said").toUpper(), theme::titleFont(26), theme::paper);
    painter.setPen(QPen(theme::raised, 2));
    painter.drawLine(logRows().topLeft() - QPointF(0, 6), logRows().topRight() - QPointF(0, 6));
    painter.drawLine(logRows().bottomLeft() + QPointF(0, 6),
                     logRows().bottomRight() + QPointF(0, 6));
}

void HistoryOverlay::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::RightButton || !logPage().contains(toStage(event->position())))
        act(Action::Cancel);
}

void HistoryOverlay::wheelEvent(QWheelEvent* event)
{
    constexpr qreal notch = 120;
    scrollBy(-2 * scrollStep * event->angleDelta().y() / notch);
}

void HistoryOverlay::scrollBy(qreal stageUnits)
{
    QScrollBar* bar = m_list->verticalScrollBar();
    bar->setValue(bar->value() + qRound(stageUnits * stageScale(this)));
}

} // namespace ratking::ui
