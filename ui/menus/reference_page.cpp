#include "ui/menus/reference_page.h"

#include "ui/menus/menu_look.h"
#include "ui/stage/theme.h"

#include <QStandardItemModel>

namespace ratking::ui {
namespace {

/// Paints the three columns of a row across one slip.
class ReferenceDelegate : public StageDelegate {
public:
    explicit ReferenceDelegate(QObject* parent) : StageDelegate({1, 44}, parent) {}

    qreal heightOf(const QModelIndex& index) const override
    {
        qreal height = StageDelegate::heightOf(index);
        for (const Cell& cell : cellsOf(index))
            height = std::max(height, look::textHeight(cell.text, cell.font, cell.width) + 14);
        return height;
    }

protected:
    void paintItem(QPainter& painter, const QRectF& row, const QModelIndex& index,
                   bool current) const override
    {
        const QRectF slip = row.adjusted(look::matchRoom, 2, -12, -2);
        theme::paintSlip(painter, slip, current ? theme::raised : theme::panel);
        qreal left = slip.left() + 24;
        for (const Cell& cell : cellsOf(index)) {
            look::paintText(painter, {left, slip.top(), cell.width, slip.height()}, cell.text,
                            cell.font, cell.colour, Qt::AlignVCenter);
            left += cell.width + 14;
        }
    }

private:
    struct Cell {
        QString text;
        qreal width;
        QFont font;
        QColor colour;
    };

    static QList<Cell> cellsOf(const QModelIndex& index)
    {
        const auto text = [&](int column) {
            return index.siblingAtColumn(column).data().toString();
        };
        return {{text(0), 250, theme::titleFont(20), theme::paper},
                {text(1), 376, theme::figureFont(16, QFont::Medium), theme::lamplight},
                {text(2), 226, theme::figureFont(16), theme::quiet}};
    }
};

} // namespace

ReferencePage::ReferencePage(ReferenceSheet sheet) : MenuPage(sheet.name), m_sheet(std::move(sheet))
{
    auto* table = new QStandardItemModel(this);
    for (const QStringList& row : std::as_const(m_sheet.rows)) {
        QList<QStandardItem*> cells;
        for (const QString& text : row)
            cells << new QStandardItem(text);
        table->appendRow(cells);
    }
    setRows(table, new ReferenceDelegate(this), look::aboveFoot(look::wideRows));
    addWayBack();
}

void ReferencePage::activate(int /*row*/)
{
    act(Action::Cancel);
}

void ReferencePage::click(int /*row*/, qreal /*x*/) {}

void ReferencePage::paintStage(QPainter& painter)
{
    look::paintWidePage(painter, m_sheet.heading, m_sheet.footnote);
}

} // namespace ratking::ui
