#include "ui/stage/screen.h"

#include "ui/stage/hint_button.h"

#include <QKeyEvent>

namespace ratking::ui {
namespace {

bool repeatsWhileHeld(Action action)
{
    switch (action) {
    case Action::Up:
    case Action::Down:
    case Action::Left:
    case Action::Right:
    case Action::PageUp:
    case Action::PageDown: return true;
    default: return false;
    }
}

/// These mean the same whatever is on the stage.
bool isForTheStage(Action action)
{
    return action == Action::QuickSave || action == Action::QuickLoad
           || action == Action::SelfVoicing || action == Action::Surroundings
           || action == Action::Magnify || action == Action::FullScreen;
}

Screen& outermostOf(Screen& screen)
{
    Screen* outermost = &screen;
    for (QWidget* holder = &screen; holder; holder = holder->parentWidget()) {
        if (auto* outer = qobject_cast<Screen*>(holder))
            outermost = outer;
    }
    return *outermost;
}

} // namespace

qreal stageScale(const QWidget* widget)
{
    while (widget && !qobject_cast<const Screen*>(widget))
        widget = widget->parentWidget();
    return widget ? std::max(widget->width(), 1) / stageRect.width() : 1;
}

QRectF enterStageUnits(QPainter& painter, const QWidget* widget, const QRect& pixels)
{
    const qreal scale = stageScale(widget);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.scale(scale, scale);
    return {QPointF(pixels.topLeft()) / scale, QSizeF(pixels.size()) / scale};
}

Screen::Screen(QWidget* parent) : QWidget(parent)
{
    setFocusPolicy(Qt::StrongFocus);
    resize(Screen::sizeHint());
}

void Screen::place(QWidget* child, const QRectF& box, std::optional<QPointF> growsFrom)
{
    std::erase_if(m_placements,
                  [child](const Placement& old) { return !old.child || old.child == child; });
    child->setFocusPolicy(Qt::NoFocus);
    m_placements.push_back({child, box, growsFrom});
    layOut(m_placements.back());
}

HintButton* Screen::addButton(Action action, const QString& name, const QString& label,
                              const QRectF& box, std::optional<QPointF> growsFrom)
{
    auto* button = new HintButton(action, label, this);
    button->setObjectName(name);
    place(button, box, growsFrom);
    connect(button, &HintButton::clicked, this, [this, action] { route(action); });
    return button;
}

QPointF Screen::toStage(const QPointF& pixel) const
{
    return pixel / stageScale(this);
}

void Screen::paintStage(QPainter& /*painter*/) {}

void Screen::followLook() {}

void Screen::act(Action action)
{
    if (action == Action::Pause || action == Action::Cancel)
        emit pauseRequested();
}

void Screen::pickRow(int /*row*/) {}

bool Screen::event(QEvent* event)
{
    // QWidget would spend Tab on moving the focus.
    if (event->type() == QEvent::KeyPress) {
        keyPressEvent(static_cast<QKeyEvent*>(event));
        return true;
    }
    return QWidget::event(event);
}

void Screen::keyPressEvent(QKeyEvent* event)
{
    const std::optional<Action> action = actionOf(*event, m_scope);
    if (!action || (event->isAutoRepeat() && !repeatsWhileHeld(*action)))
        return;
    if (const std::optional<int> row = rowOf(*action))
        pickRow(*row);
    else
        route(*action);
}

void Screen::route(Action action)
{
    (isForTheStage(action) ? outermostOf(*this) : *this).act(action);
}

void Screen::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange) {
        followLook();
        for (const Placement& placement : m_placements)
            layOut(placement);
    }
    QWidget::changeEvent(event);
}

void Screen::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    enterStageUnits(painter, this, rect());
    paintStage(painter);
}

void Screen::resizeEvent(QResizeEvent* /*event*/)
{
    for (const Placement& placement : m_placements)
        layOut(placement);
}

void Screen::layOut(const Placement& placement)
{
    const qreal scale = stageScale(this);
    QTransform toPixels = QTransform::fromScale(scale, scale);
    if (const std::optional<QPointF> root = placement.growsFrom) {
        const qreal growth = currentLook().between(1, 2);
        toPixels.translate(root->x(), root->y()).scale(growth, growth);
        toPixels.translate(-root->x(), -root->y());
    }
    if (placement.child)
        placement.child->setGeometry(toPixels.mapRect(placement.box).toRect());
}

} // namespace ratking::ui
