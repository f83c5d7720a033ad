#include "ui/story/speech_shapes.h"

#include "ui/stage/paper.h"
#include "ui/stage/theme.h"
#include "ui/story/recollection.h"

#include <QPainter>

namespace ratking::ui::speech {
namespace {

void fillPolygon(QPainter& painter, const QPolygonF& polygon, const QColor& colour)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(polygon);
}

/// `box` as scissors would cut it: wider at the foot, and rising to the right.
QPolygonF roughCut(const QRectF& box)
{
    return QPolygonF({box.topLeft() + QPointF(10, 5), box.topRight() + QPointF(-10, -5),
                      box.bottomRight() + QPointF(0, -4), box.bottomLeft() + QPointF(0, 4)});
}

void paintMount(QPainter& painter, const QRectF& sheet)
{
    fillPolygon(painter, roughCut(sheet.adjusted(-12, -11, 14, 10)), theme::ink);
}

} // namespace

QColor colourOf(SpeakerSide side)
{
    switch (side) {
    case SpeakerSide::Party: return theme::party;
    case SpeakerSide::Enemy: return theme::enemy;
    case SpeakerSide::Source: return theme::thread;
    case SpeakerSide::Other: break;
    }
    return theme::paper;
}

void paintApron(QPainter& painter, const QRectF& sheet)
{
    const QPolygonF boards({{0, 664}, {300, 592}, {1000, 584}, {1281, 640}, {1281, 721}, {0, 721}});
    const QRectF stand(QPointF(sheet.left() - 12, sheet.bottom()),
                       QPointF(sheet.right() + 14, 721));
    fillPolygon(painter, boards, theme::ink);
    painter.fillRect(stand, theme::ink);
}

void paintPaper(QPainter& painter, const QRectF& sheet, std::optional<Qt::Edge> tail)
{
    QPolygonF paper = roughCut(sheet);
    const QPointF left = paper[0];
    const QPointF right = paper[1];
    if (tail == Qt::LeftEdge) {
        paper.insert(1, left + QPointF(20, 0));
        paper.insert(2, left + QPointF(12, -52));
        paper.insert(3, left + QPointF(58, -1));
    } else if (tail == Qt::RightEdge) {
        paper.insert(1, right + QPointF(-58, 1));
        paper.insert(2, right + QPointF(-12, -52));
        paper.insert(3, right + QPointF(-20, 0));
    }
    paintMount(painter, sheet);
    painter.setPen(QPen(theme::ink, 4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(theme::paper);
    painter.drawPolygon(paper);
}

void paintCard(QPainter& painter, const QRectF& sheet, const QColor& rule)
{
    paintMount(painter, sheet);
    painter.setPen(QPen(rule, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.setBrush(theme::panel);
    painter.drawPolygon(roughCut(sheet));
}

void paintNamePlate(QPainter& painter, const QRectF& sheet, std::optional<Qt::Edge> tail,
                    const SpokenLine& line)
{
    constexpr qreal margin = 26;
    constexpr qreal besideTail = 88;
    const QFont font = theme::titleFont(28);
    const QString label = line.speakerName.toUpper();
    const qreal width = std::clamp(theme::labelSize(label, font).width() + 2 * margin + 1, 170.0,
                                   currentLook().between(520, 900));
    const qreal height = currentLook().between(38, 66);

    qreal centre = sheet.center().x();
    if (tail == Qt::LeftEdge)
        centre = sheet.left() + besideTail + width / 2;
    else if (tail == Qt::RightEdge)
        centre = sheet.right() - besideTail - width / 2;

    painter.save();
    painter.translate(centre, sheet.top() + 4 - height / 2
                                  - (centre - sheet.center().x()) * 10.5 / sheet.width());
    painter.rotate(currentLook().between(-2.5, -1.5));
    const QRectF plate(-width / 2, -height / 2, width, height);
    theme::paintSlip(painter, plate.adjusted(-7, -5, 7, 5), theme::ink, Qt::transparent, 10);
    theme::paintSlip(painter, plate, line.misremembered ? theme::paper : colourOf(line.side));
    if (line.misremembered) {
        recollection::paintScribble(painter, plate.adjusted(20, 9, -20, -9), theme::ink, 5);
        painter.translate(tail == Qt::RightEdge ? -58 : 58, -22);
        painter.rotate(tail == Qt::RightEdge ? -7 : 9);
        painter.setPen(QPen(theme::ink, 4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(colourOf(line.side));
        painter.drawPolygon(paper::torn(theme::slip(plate.adjusted(8, -3, -8, 3)), 4, 11));
    }
    theme::paintLabel(painter, plate.adjusted(margin, 0, -margin, 0), label, font, theme::ink,
                      Qt::AlignHCenter);
    painter.restore();
}

void paintOnwardMark(QPainter& painter, const QRectF& sheet, const QColor& colour)
{
    const QPolygonF arrowhead({{0, -8}, {16, 0}, {0, 8}, {4, 0}});
    fillPolygon(painter, arrowhead.translated(sheet.bottomRight() - QPointF(32, 23)), colour);
}

} // namespace ratking::ui::speech
