#include "ui/window/proscenium.h"

#include "ui/stage/art.h"
#include "ui/stage/screen.h"
#include "ui/stage/theme.h"

namespace ratking::ui {
namespace {

/// From the right edge of the stage outward, as far as `reach`. The far curtain is repeated.
void paintWing(QPainter& painter, qreal reach)
{
    const QRectF wing({0, 0}, art::naturalSize("theatre/wing"));
    art::paint(painter, "theatre/wing", wing);
    QRectF drape(wing.topRight() - QPointF(1, 0), art::naturalSize("theatre/drape"));
    for (; !drape.isEmpty() && drape.left() < reach; drape.translate(drape.width() - 1, 0))
        art::paint(painter, "theatre/drape", drape);
}

} // namespace

void paintProscenium(QPainter& painter, const QRectF& window, const QRectF& stage)
{
    painter.fillRect(window, theme::ink);
    const qreal scale = stage.width() / stageRect.width();
    painter.translate(stage.topLeft());
    painter.scale(scale, scale);
    if (stage.top() > window.top()) {
        const QSizeF pelmet = art::naturalSize("theatre/pelmet");
        art::paint(painter, "theatre/pelmet", {QPointF(0, -pelmet.height()), pelmet});
        art::paint(painter, "theatre/stalls",
                   {stageRect.bottomLeft(), art::naturalSize("theatre/stalls")});
    }
    if (const qreal reach = (stage.left() - window.left()) / scale; reach > 0) {
        painter.translate(stageRect.width(), 0);
        paintWing(painter, reach + 1);
        painter.translate(-stageRect.width(), 0);
        painter.scale(-1, 1);
        paintWing(painter, reach);
    }
}

} // namespace ratking::ui
