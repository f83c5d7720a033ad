#include "ui/lab/interval_page.h"

namespace ratking::ui {

IntervalPage::IntervalPage(const QString& heading, std::function<QList<MenuCommand>()> commands)
    : CommandPage("lab-pause"),
      m_source(std::move(commands))
{
    setAccessibleName(heading);
    offerAfresh();
    addWayBack({1016, 24}, QPointF(1124, 24)); // Clear of the battle's own buttons.
}

void IntervalPage::activate(int row)
{
    CommandPage::activate(row);
    if (isVisible())
        offerAfresh();
}

void IntervalPage::offerAfresh()
{
    offer(m_source(), {look::columnLeft, 142});
}

void IntervalPage::paintStage(QPainter& painter)
{
    look::paintNarrowPage(painter, accessibleName(), 0.3);
}

} // namespace ratking::ui
