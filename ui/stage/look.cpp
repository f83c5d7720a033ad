#include "ui/stage/look.h"

#include <QApplication>
#include <QPointer>
#include <QWidget>

#include <utility>

namespace ratking::ui {
namespace {

Look lookInForce;

} // namespace

const Look& currentLook()
{
    return lookInForce;
}

void setLook(const Look& look)
{
    if (std::exchange(lookInForce, look) == look)
        return;
    const QWidgetList all = QApplication::allWidgets();
    for (const QPointer<QWidget>& widget : QList<QPointer<QWidget>>(all.begin(), all.end())) {
        QEvent change(QEvent::FontChange);
        if (widget)
            QApplication::sendEvent(widget, &change);
    }
}

} // namespace ratking::ui
