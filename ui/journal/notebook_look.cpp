#include "ui/journal/notebook_look.h"

#include "ui/stage/paper.h"
#include "ui/stage/theme.h"

#include <QPainter>

namespace ratking::ui::stationery {
namespace {

QPolygonF perforated(const QRectF& box)
{
    const int teeth = std::max(6, qRound(box.width() / 8));
    const QPolygonF corners(box);
    QPolygonF edge;
    for (int side = 0; side < 4; ++side) {
        const QLineF line(corners[side], corners[side + 1]);
        const QPointF inwards = paper::spoke(line.angle() - 90, line.length() / teeth / 3);
        for (int step = 0; step < 2 * teeth; ++step)
            edge << line.pointAt(step / (2.0 * teeth)) + (step % 2) * inwards;
    }
    return edge;
}

void paintHead(QPainter& painter, const QRectF& box, const Portrait& portrait, bool mirrored)
{
    QRectF head(84, 44, 370, 370); // In the portrait's view box.
    if (mirrored)
        head.moveRight(Portrait::stageSize.width() - head.left());
    const qreal scale = painter.deviceTransform().mapRect(box).width() / head.width();
    painter.drawPixmap(
        box, portrait.pixmap({.mirrored = mirrored}, (Portrait::stageSize * scale).toSize()),
        QTransform::fromScale(scale, scale).mapRect(head));
}

} // namespace

QColor tintOf(const NotebookFace& face)
{
    return face.evening ? theme::statusPrime : theme::lamplight;
}

void paintStamp(QPainter& painter, const QRectF& box, const NotebookFace& face)
{
    if (!face.portrait) {
        painter.setPen(QPen(ruling.darker(125), 1.5, Qt::DashLine));
        painter.setBrush(theme::faded(tintOf(face), 0.18));
        painter.drawRect(box.adjusted(2, 2, -2, -2));
        return;
    }
    const QPolygonF edge = perforated(box);
    const qreal margin = 2 + box.width() / 22;
    const QRectF picture = box.adjusted(margin, margin, -margin, -margin);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::faded(theme::ink, 0.35));
    painter.drawPolygon(edge.translated(margin / 3, margin / 3));
    painter.setBrush(face.evening ? theme::raised : theme::leather);
    painter.drawPolygon(edge);
    painter.fillRect(picture, tintOf(face));
    paintHead(painter, picture, *face.portrait, face.evening);
}

void paintMark(QPainter& painter, const QPointF& centre, qreal size, campaign::PencilMark mark,
               int seed)
{
    QPainterPath strokes;
    const auto stroke = [&](const QPointF& from, const QPointF& bend, const QPointF& to) {
        strokes.moveTo(from);
        strokes.quadTo(bend + QPointF(2 * paper::wobble(seed + 7), 0), to);
    };
    if (mark == campaign::PencilMark::Not) {
        stroke({-11, -12}, {1, -2}, {12, 11});
        stroke({11, -12}, {-2, -2}, {-11, 12});
    } else if (mark == campaign::PencilMark::Same) {
        stroke({-8, -4}, {0, -5.5}, {8, -4.5});
        stroke({-8, 5}, {0, 3.5}, {9, 4.5});
        strokes.moveTo(7, -17);
        strokes.cubicTo(-20, -22, -27, 15, -2, 18);
        strokes.cubicTo(22, 20, 27, -15, -1, -20);
    }
    painter.save();
    painter.translate(centre);
    painter.rotate(8 * paper::wobble(seed));
    painter.scale(size / 44, size / 44);
    painter.strokePath(strokes,
                       QPen(mark == campaign::PencilMark::Same ? theme::partyDeep : graphite, 3.2,
                            Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.restore();
}

void paintRules(QPainter& painter, const QRectF& box)
{
    painter.fillRect(QRectF(box.left(), box.bottom() - 1.25, box.width(), 1.25), ruling);
    painter.fillRect(QRectF(box.topLeft(), QSizeF(1.25, box.height())), ruling);
}

} // namespace ratking::ui::stationery
