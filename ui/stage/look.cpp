#include "ui/stage/look.h"

#include <QApplication>
#include <QPixmapCache>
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
    const Look before = std::exchange(lookInForce, look);
    if (before == look)
        return;
    if (before.highContrast != look.highContrast)
        QPixmapCache::clear(); // Backdrops are kept dimmed, and figures outlined.
    const QWidgetList all = QApplication::allWidgets();
    for (const QPointer<QWidget>& widget : QList<QPointer<QWidget>>(all.begin(), all.end())) {
        QEvent change(QEvent::FontChange);
        if (widget)
            QApplication::sendEvent(widget, &change);
    }
}

} // namespace ratking::ui
