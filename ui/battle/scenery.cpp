#include "ui/battle/scenery.h"

#include "ui/stage/art.h"
#include "ui/stage/screen.h"
#include "ui/stage/theme.h"

namespace ratking::ui {

Scenery::Scenery(QString backdrop, qreal backdropLift, qreal curtainLift)
    : m_backdrop(std::move(backdrop)),
      m_backdropLift(backdropLift),
      m_curtainLift(curtainLift)
{
}

const QPixmap& Scenery::pictureFor(const QWidget& widget)
{
    const QSize pixels = widget.size() * widget.devicePixelRatioF();
    if (std::exchange(m_look, currentLook()) != currentLook() || m_picture.size() != pixels) {
        m_picture = QPixmap(pixels);
        m_picture.setDevicePixelRatio(widget.devicePixelRatioF());
        m_picture.fill(theme::ink);
        QPainter painter(&m_picture);
        enterStageUnits(painter, &widget, widget.rect());
        art::paint(painter, "backdrops/" + m_backdrop, stageRect.translated(0, -m_backdropLift));
        art::paint(painter, "backdrops/curtain", stageRect.translated(0, -m_curtainLift));
    }
    return m_picture;
}

} // namespace ratking::ui
