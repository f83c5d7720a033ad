#include "ui/journal/ruled_table.h"

#include "ui/stage/screen.h"
#include "ui/stage/slip_list.h"

#include <QHeaderView>
#include <QMouseEvent>
#include <QStyledItemDelegate>

namespace ratking::ui {

class RuledTable::Cells : public QStyledItemDelegate {
public:
    explicit Cells(RuledTable& table) : QStyledItemDelegate(&table), m_table(table) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        painter->save();
        m_table.paintCell(*painter, enterStageUnits(*painter, &m_table, option.rect), index);
        painter->restore();
    }

private:
    const RuledTable& m_table;
};

class RuledTable::Headings : public QHeaderView {
public:
    Headings(Qt::Orientation orientation, RuledTable& table)
        : QHeaderView(orientation, &table),
          m_table(table)
    {
        setSectionResizeMode(Stretch);
        setMinimumSectionSize(1);
        viewport()->setAutoFillBackground(false);
    }

protected:
    void paintSection(QPainter* painter, const QRect& pixels, int section) const override
    {
        m_table.paintHeading(*painter, enterStageUnits(*painter, this, pixels), orientation(),
                             section);
    }

    void mousePressEvent(QMouseEvent* event) override
    {
        const int section = logicalIndexAt(event->position().toPoint());
        if (event->button() == Qt::LeftButton && section >= 0)
            emit m_table.headingClicked(orientation(), section);
        else
            event->ignore();
    }

private:
    RuledTable& m_table;
};

RuledTable::RuledTable(QAbstractItemModel* model, const QSizeF& corner, QWidget* parent)
    : QTableView(parent),
      m_corner(corner)
{
    dropStockLook(*this);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalHeader(new Headings(Qt::Horizontal, *this));
    setVerticalHeader(new Headings(Qt::Vertical, *this));
    setItemDelegate(new Cells(*this));
    setCornerButtonEnabled(false);
    setStyleSheet(QStringLiteral("QTableView, QHeaderView, QTableCornerButton::section "
                                 "{ background: transparent; border: none; }"));
    setSelectionMode(NoSelection);
    setShowGrid(false);
    setMouseTracking(true);
    QTableView::setModel(model);
}

void RuledTable::mouseMoveEvent(QMouseEvent* event)
{
    if (const QModelIndex cell = indexAt(event->position().toPoint()); cell.isValid())
        emit cellHovered(cell);
}

void RuledTable::mousePressEvent(QMouseEvent* event)
{
    const QModelIndex cell = indexAt(event->position().toPoint());
    if (event->button() != Qt::LeftButton || !cell.isValid()) {
        event->ignore();
        return;
    }
    m_sawFirstClick = true;
    emit cellClicked(cell);
}

void RuledTable::mouseReleaseEvent(QMouseEvent* event)
{
    event->ignore();
}

/// The second half of a double click that opened the page is not meant for this.
void RuledTable::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (m_sawFirstClick)
        mousePressEvent(event);
}

void RuledTable::resizeEvent(QResizeEvent* event)
{
    const QSize corner = (m_corner * stageScale(this)).toSize();
    verticalHeader()->setFixedWidth(corner.width());
    horizontalHeader()->setFixedHeight(corner.height());
    QTableView::resizeEvent(event);
}

} // namespace ratking::ui
