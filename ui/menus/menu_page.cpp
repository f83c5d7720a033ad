#include "ui/menus/menu_page.h"

#include "ui/stage/leaflet.h"

#include <QMouseEvent>

namespace ratking::ui {

MenuPage::MenuPage(const QString& name) : m_list(new MenuList(this))
{
    setObjectName(name);
    m_list->setObjectName("rows");
    m_list->setAccessibleName(tr("Entries"));
    connect(m_list, &MenuList::rowHovered, this, &MenuPage::moveCursorTo);
    connect(m_list, &MenuList::rowClickedAt, this, [this](int row, qreal x) {
        m_list->setCurrentRow(row);
        click(row, x);
    });
}

void MenuPage::setRows(QAbstractItemModel* model, QAbstractItemDelegate* delegate,
                       const QRectF& box)
{
    m_list->setModel(model);
    m_list->setItemDelegate(delegate);
    m_list->setCurrentRow(0);
    place(m_list, box);
}

void MenuPage::addWayBack()
{
    addWayBack({998, 664}, QPointF(1090, 680));
}

void MenuPage::addWayBack(const QPointF& corner, std::optional<QPointF> growsFrom)
{
    m_dismissable = true;
    addButton(Action::Cancel, "backButton", tr("Back"), {corner, QSizeF(108, 30)}, growsFrom);
}

void MenuPage::addWayBackAtTop()
{
    addWayBack({1150, 24}, QPointF(1258, 24));
}

/// Beside the way back, or over it once both have grown.
HintButton* MenuPage::addFootButton(Action action, const QString& name, const QString& label)
{
    const Look& now = currentLook();
    const QRectF over(now.between(956, 890), now.between(628, 578), now.between(150, 262),
                      now.between(30, 60));
    return addButton(action, name, label, now.isEnlarged() ? over : QRectF(842, 664, 150, 30));
}

Leaflet* MenuPage::placeLeaflet(const QRectF& box)
{
    if (!m_leaflet)
        m_leaflet = new Leaflet(this);
    place(m_leaflet, box);
    return m_leaflet;
}

void MenuPage::moveCursorTo(int row)
{
    if (row == m_list->currentRow())
        return;
    m_list->setCurrentRow(row);
    emit cue("cursor");
}

void MenuPage::click(int row, qreal /*x*/)
{
    activate(row);
}

void MenuPage::act(Action action)
{
    if (m_leaflet && m_leaflet->turn(action))
        return;
    switch (action) {
    case Action::Up: stepCursor(-1); break;
    case Action::Down: stepCursor(1); break;
    case Action::PageUp: moveCursorTo(0); break;
    case Action::PageDown: moveCursorTo(m_list->model()->rowCount() - 1); break;
    case Action::Confirm:
        if (m_list->currentRow() < 0)
            stepCursor(1);
        else
            activate(m_list->currentRow());
        break;
    case Action::Cancel:
    case Action::Pause:
        if (m_dismissable) {
            emit cue("cancel");
            emit dismissed();
        }
        break;
    default: break;
    }
}

void MenuPage::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::RightButton)
        act(Action::Cancel);
}

/// A right double click that opened the page must not close it again.
void MenuPage::mouseDoubleClickEvent(QMouseEvent* /*event*/) {}

void MenuPage::stepCursor(int rows)
{
    m_list->stepCursor(rows);
    emit cue("cursor");
}

} // namespace ratking::ui
