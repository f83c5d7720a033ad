#include "ui/menus/shelf_tab.h"

#include "ui/stage/screen.h"
#include "ui/stage/theme.h"

namespace ratking::ui {

ShelfTab::ShelfTab(const QString& label, QWidget* parent) : QAbstractButton(parent)
{
    setText(label);
    setCheckable(true);
    setAutoExclusive(true);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
}

void ShelfTab::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const QRectF box = enterStageUnits(painter, this, rect());
    const QColor resting = underMouse() ? theme::raised : theme::panel;
    theme::paintSlip(painter, box, isChecked() ? theme::party : resting, Qt::transparent, 6);
    theme::paintLabel(painter, box.adjusted(8, 0, -8, 0), text().toUpper(), theme::titleFont(15),
                      isChecked() ? theme::ink : theme::quiet, Qt::AlignHCenter);
}

} // namespace ratking::ui
