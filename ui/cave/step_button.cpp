#include "ui/cave/step_button.h"

#include "ui/stage/screen.h"
#include "ui/stage/theme.h"

#include <QPainterPath>

namespace ratking::ui {

StepButton::StepButton(Step step, QWidget* parent) : QAbstractButton(parent), m_step(step)
{
    const auto index = static_cast<qsizetype>(step);
    setObjectName(QStringList{"turnLeft", "forward", "turnRight", "left", "back", "right"}[index]);
    setAccessibleName(QStringList{tr("Turn left"), tr("Step forward"), tr("Turn right"),
                                  tr("Step left"), tr("Step back"), tr("Step right")}[index]);
    setFocusPolicy(Qt::NoFocus);
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
}

void StepButton::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const QRectF box = enterStageUnits(painter, this, rect());
    m_faces[underMouse() ? 1 : 0].paint(
        painter, box, [&](QPainter& own) { paintFace(own, box.adjusted(1, 1, -1, -1)); });
}

void StepButton::paintFace(QPainter& painter, const QRectF& box) const
{
    theme::paintSlip(painter, box, underMouse() ? theme::paper : theme::panel, theme::rim, 6);

    painter.translate(box.center());
    QPainterPath arrow;
    if (m_step == Step::TurnLeft || m_step == Step::TurnRight) {
        painter.scale(m_step == Step::TurnLeft ? -1 : 1, 1);
        arrow.moveTo(-7, 10);
        arrow.quadTo(-8, -4, 8, -4);
        arrow.addPolygon(QPolygonF({{2, -10}, {9, -4}, {2, 2}}));
    } else {
        const QList<qreal> degrees{0, 0, 0, -90, 180, 90};
        painter.rotate(degrees[static_cast<qsizetype>(m_step)]);
        arrow.moveTo(0, 10);
        arrow.lineTo(0, -9);
        arrow.addPolygon(QPolygonF({{-7, -3}, {0, -10}, {7, -3}}));
    }
    painter.strokePath(arrow, QPen(underMouse() ? theme::ink : theme::paper, 3, Qt::SolidLine,
                                   Qt::RoundCap, Qt::RoundJoin));
}

} // namespace ratking::ui
