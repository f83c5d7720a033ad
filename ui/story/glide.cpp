#include "ui/story/glide.h"

#include "ui/stage/look.h"

#include <QEvent>
#include <QWidget>

namespace ratking::ui {

Glide::Glide(QWidget* widget, int milliseconds) : QVariantAnimation(widget), m_widget(widget)
{
    setDuration(milliseconds);
    setEasingCurve(QEasingCurve::OutCubic);
    widget->installEventFilter(this);
}

void Glide::glideTo(qreal target)
{
    if (target == m_target)
        return;
    if (currentLook().reducedMotion) {
        jumpTo(target);
        return;
    }
    stop();
    m_target = target;
    setKeyValues({{0, m_value}, {1, target}});
    start();
    if (!m_widget->isVisible())
        pause();
}

void Glide::jumpTo(qreal target)
{
    stop();
    m_value = m_target = target;
    m_widget->update();
}

void Glide::updateCurrentValue(const QVariant& value)
{
    // Qt also calls this when the key values change, with the progress of the glide before.
    if (state() != Running)
        return;
    m_value = value.toReal();
    m_widget->update();
}

bool Glide::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Hide && state() == Running)
        pause();
    else if (event->type() == QEvent::Show && state() == Paused)
        resume();
    return false;
}

} // namespace ratking::ui
