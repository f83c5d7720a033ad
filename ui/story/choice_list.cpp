#include "ui/story/choice_list.h"

#include "ui/stage/look.h"
#include "ui/story/choice_delegate.h"
#include "ui/story/choice_model.h"

#include <QCursor>
#include <QMouseEvent>

namespace ratking::ui {
namespace {

constexpr qreal restingPixels = 10;

bool isAt(const std::optional<QPointF>& spot, const QMouseEvent& event)
{
    return spot && QLineF(*spot, event.globalPosition()).length() < restingPixels;
}

} // namespace

ChoiceList::ChoiceList(QWidget* parent) : SlipList(parent), m_choices(new ChoiceModel(this))
{
    setObjectName("choices");
    setModel(m_choices);
    setItemDelegate(new ChoiceDelegate(this));
    setVerticalScrollMode(ScrollPerPixel);
    connect(this, &SlipList::rowHovered, this, &ChoiceList::pointAt);
}

void ChoiceList::offer(const QList<Choice>& choices)
{
    m_choices->setChoices(choices);
    scrollToTop();
    m_parkedPointer = QCursor::pos();
}

std::optional<Choice> ChoiceList::choiceAt(int row) const
{
    return m_choices->hasIndex(row, 0) ? std::optional(m_choices->choices()[row]) : std::nullopt;
}

QSizeF ChoiceList::stageSize() const
{
    const qreal tallestList = currentLook().between(236, 350); // Six rows of one line, or five.
    qreal height = 2;                                          // Spare, for rounding to pixels.
    for (int row = 0; row < m_choices->rowCount() && height < tallestList; ++row)
        height += ChoiceDelegate::rowHeight(m_choices->index(row));
    return {ChoiceDelegate::rowWidth(), std::min(height, tallestList)};
}

void ChoiceList::moveCursorBy(int direction)
{
    const int count = m_choices->rowCount();
    int row = currentRow() < 0 && direction < 0 ? 0 : currentRow();
    for (int tried = 0; tried < count; ++tried) {
        row = (row + direction + count) % count;
        if (isRowEnabled(row)) {
            pointAt(row);
            return;
        }
    }
}

void ChoiceList::setRestingPointer(std::optional<QPointF> globalPosition)
{
    m_restingPointer = globalPosition;
}

void ChoiceList::mouseMoveEvent(QMouseEvent* event)
{
    if (isAt(m_restingPointer, *event) || isAt(m_parkedPointer, *event))
        return;
    m_restingPointer.reset();
    m_parkedPointer.reset();
    SlipList::mouseMoveEvent(event);
}

void ChoiceList::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton) {
        if (isAt(m_restingPointer, *event))
            return;
        // A double click must not answer the next question too.
        m_restingPointer = event->globalPosition();
    }
    SlipList::mousePressEvent(event);
}

bool ChoiceList::isRowEnabled(int row) const
{
    return m_choices->index(row).flags().testFlag(Qt::ItemIsEnabled);
}

void ChoiceList::pointAt(int row)
{
    if (row == currentRow() || !isRowEnabled(row))
        return;
    setCurrentRow(row);
    emit cursorMoved();
}

} // namespace ratking::ui
