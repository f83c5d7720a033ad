#include "ui/world/query_meter.h"

#include "ui/stage/look.h"
#include "ui/stage/theme.h"

#include <QPainter>
#include <QPainterPath>

namespace ratking::ui {
namespace {

void paintOpeningEye(QPainter& painter, QPointF centre, qreal open)
{
    const QPointF corner(27, 0);
    const QPointF lid(0, 5 + 27 * open);
    QPainterPath white(centre - corner);
    white.quadTo(centre - lid, centre + corner);
    white.quadTo(centre + lid, centre - corner);
    QPainterPath iris;
    iris.addEllipse(centre, 12, 12);
    QPainterPath pupil;
    pupil.addEllipse(centre, 3.5, 8);
    painter.fillPath(white, theme::paper);
    painter.fillPath(white & iris, theme::thread);
    painter.fillPath(pupil, theme::ink);
    painter.strokePath(white, QPen(theme::thread, 2));
}

} // namespace

QRectF QueryMeter::box()
{
    const Look& now = currentLook();
    return {now.between(470, 330), now.between(96, 166), now.between(340, 620),
            now.between(52, 76)};
}

void QueryMeter::paint(QPainter& painter, qreal share)
{
    if (share <= 0)
        return;
    painter.setOpacity(std::min(share * 10, 1.0));
    const QRectF slip = box().adjusted(2, 2, -2, -2);
    theme::paintSlip(painter, slip, theme::ink, theme::thread, 10);
    paintOpeningEye(painter, {slip.left() + 46, slip.center().y()}, share);
    const QRectF words(slip.left() + 88, slip.top() + 6, slip.width() - 106, slip.height() - 28);
    theme::paintLabel(painter, words, tr("WATCHED: GET OUT OF SIGHT"), theme::titleFont(17),
                      theme::paper);
    QRectF bar(words.left() - 2, words.bottom() + 4, words.width(), 10);
    theme::paintSlip(painter, bar, theme::raised, Qt::transparent, 3);
    bar.setWidth(3 + (bar.width() - 3) * share);
    theme::paintSlip(painter, bar, theme::thread, Qt::transparent, 3);
    painter.setOpacity(1);
}

} // namespace ratking::ui
