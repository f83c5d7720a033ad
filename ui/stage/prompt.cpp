#include "ui/stage/prompt.h"

#include "ui/input/controls.h"
#include "ui/stage/theme.h"

#include <QPainter>
#include <QPainterPath>

namespace ratking::ui::prompt {
namespace {

/// Buttons are drawn about the origin, this tall, and then scaled to their box.
constexpr qreal glyphHeight = 20;

qreal glyphWidthOf(PadButton button)
{
    if (button >= PadButton::LeftStickUp)
        return 30;
    return button >= PadButton::Back && button <= PadButton::RightTrigger ? 27 : glyphHeight;
}

QPainterPath discOf(qreal radius)
{
    QPainterPath disc;
    disc.addEllipse(QPointF(), radius, radius);
    return disc;
}

/// Cut as a shape: it is part of a picture, which keeps its proportions at every text size.
QPainterPath capitalsOf(const QString& text, qreal height)
{
    QPainterPath letters;
    letters.addText({}, theme::figureFont(40, QFont::ExtraBold), text);
    const QRectF bounds = letters.boundingRect();
    const qreal scale = height / std::max(bounds.height(), 1.0);
    return QTransform::fromScale(scale, scale).map(letters.translated(-bounds.center()));
}

QPainterPath outlineOf(const QPainterPath& lines)
{
    return QPainterPathStroker(QPen(Qt::black, 1.9, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin))
        .createStroke(lines);
}

QPainterPath shapeOn(PadButton button)
{
    QPainterPath lines;
    if (button == PadButton::A) {
        lines.addPolygon(QPolygonF(QList<QPointF>{{-4, -4}, {4, 4}}));
        lines.addPolygon(QPolygonF(QList<QPointF>{{4, -4}, {-4, 4}}));
    } else if (button == PadButton::B) {
        lines = discOf(5);
    } else if (button == PadButton::X) {
        lines.addRect(-4.2, -4.2, 8.4, 8.4);
    } else {
        lines.addPolygon(QPolygonF({{0, -5.5}, {5.2, 3.5}, {-5.2, 3.5}, {0, -5.5}}));
    }
    return outlineOf(lines);
}

/// Three lines for Start, and two panes for Back.
QPainterPath markOn(PadButton button)
{
    QPainterPath lines;
    if (button == PadButton::Start) {
        for (const qreal y : {-3.6, 0.0, 3.6})
            lines.addPolygon(QPolygonF(QList<QPointF>{{-5, y}, {5, y}}));
    } else {
        lines.addPolygon(QPolygonF({{-5.5, 1}, {-5.5, -4}, {1.5, -4}}));
        lines.addRect(-2, -1, 7.5, 5.2);
    }
    return outlineOf(lines);
}

QPainterPath arrowOf(qreal size, int quarterTurns)
{
    QPainterPath arrow;
    arrow.addPolygon(QPolygonF({{0, -size}, {size, 0.7 * size}, {-size, 0.7 * size}}));
    return QTransform().rotate(90.0 * quarterTurns).map(arrow);
}

/// A button's body, and what is marked on it.
std::pair<QPainterPath, QPainterPath> drawingOf(PadButton button)
{
    const QString name = controls().nameOf(Control(button));
    const int way = (static_cast<int>(button) - static_cast<int>(PadButton::Up)) % 4;
    QPainterPath body;
    body.setFillRule(Qt::WindingFill);
    if (button <= PadButton::Y)
        return {discOf(10), controls().padHasShapes ? shapeOn(button) : capitalsOf(name, 10)};
    if (button <= PadButton::Start) {
        body.addRoundedRect(-13, -8, 26, 16, 8, 8);
        return {body, markOn(button)};
    }
    if (button <= PadButton::RightShoulder) {
        body.addRoundedRect(-13.5, -7.5, 27, 15, 3, 3);
    } else if (button <= PadButton::RightTrigger) {
        body.addRoundedRect(-12, -10, 24, 19, 9, 9);
        body.addRect(-12, 0, 24, 9);
    } else if (button <= PadButton::RightStick) {
        return {discOf(10), capitalsOf(name, 7)};
    } else if (button <= PadButton::Left) {
        body.addRoundedRect(-10, -4, 20, 8, 1.5, 1.5);
        body.addRoundedRect(-4, -10, 8, 20, 1.5, 1.5);
        QPainterPath otherArms; // These are hollow.
        otherArms.setFillRule(Qt::WindingFill);
        otherArms.addRect(-8.6, -2.6, 17.2, 5.2);
        otherArms.addRect(-2.6, 0, 5.2, 8.6);
        return {body, QTransform().rotate(90.0 * way).map(otherArms)};
    } else {
        body = discOf(9).translated(-6, 0) + arrowOf(5, way).translated(10, 0);
        return {body,
                capitalsOf(button < PadButton::RightStickUp ? "L" : "R", 9).translated(-6, 0)};
    }
    return {body, capitalsOf(name, 8.5)};
}

} // namespace

qreal paint(QPainter& painter, const QRectF& box, Control control, const QFont& font,
            const QColor& colour, Qt::Alignment alignment)
{
    const std::optional<PadButton> button = control.button();
    if (!button)
        return theme::paintLabel(painter, box, controls().nameOf(control).toUpper(), font, colour,
                                 alignment);

    const qreal wanted = theme::grown(std::clamp(1.5 * font.pixelSize(), glyphHeight, 26.0));
    const qreal scale = std::min({wanted / glyphHeight, box.height() * 0.85 / glyphHeight,
                                  box.width() / glyphWidthOf(*button)});
    const qreal width = scale * glyphWidthOf(*button);
    qreal middle = box.center().x();
    if (!alignment.testFlag(Qt::AlignHCenter))
        middle =
            alignment.testFlag(Qt::AlignRight) ? box.right() - width / 2 : box.left() + width / 2;

    const auto [body, mark] = drawingOf(*button);
    painter.save();
    painter.translate(middle, box.center().y());
    painter.scale(scale, scale);
    painter.fillPath(body, theme::legible(colour));
    painter.fillPath(mark, colour.lightness() > 127 ? theme::ink : theme::paper);
    painter.restore();
    return width;
}

qreal paint(QPainter& painter, const QRectF& box, Action action, const QFont& font,
            const QColor& colour, Qt::Alignment alignment)
{
    const std::optional<Control> control = controls().promptFor(action);
    return control ? paint(painter, box, *control, font, colour, alignment) : 0;
}

} // namespace ratking::ui::prompt
