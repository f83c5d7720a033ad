#pragma once

#include "ui/input/actions.h"
#include "ui/input/control.h"

#include <QColor>
#include <QFont>
#include <QRectF>

class QPainter;

/// How a control is shown: a key by its name, and a pad's button by a drawing of it.
namespace ratking::ui::prompt {

/// Paints in `box`, as theme::paintLabel() does. Returns the width drawn.
qreal paint(QPainter& painter, const QRectF& box, Control control, const QFont& font,
            const QColor& colour, Qt::Alignment alignment = Qt::AlignLeft);

/// The same for the action's first control on the device that was used last, if it has one.
qreal paint(QPainter& painter, const QRectF& box, Action action, const QFont& font,
            const QColor& colour, Qt::Alignment alignment = Qt::AlignLeft);

/// The action that picks `row`, counted from 0, in the run that begins with `first`.
constexpr Action forRow(int row, Action first = Action::Pick1)
{
    return static_cast<Action>(static_cast<int>(first) + row);
}

} // namespace ratking::ui::prompt
