#include "ui/world/repainter.h"

#include "ui/stage/screen.h"

namespace ratking::ui {

void Repainter::follow(const Diorama& diorama, std::chrono::nanoseconds elapsed,
                       const QList<QRectF>& captions)
{
    constexpr auto swayLength =
        std::chrono::nanoseconds(std::chrono::seconds(1)) / Actor::idleFramesPerSecond;
    const Diorama::Stir stir = diorama.stir();
    if (stir == Diorama::Stir::Everything) {
        m_lastStirred = m_widget.rect();
        m_widget.update();
        return;
    }
    m_sinceSway += elapsed;
    if (stir == Diorama::Stir::Sway && m_sinceSway < swayLength)
        return;
    m_sinceSway %= swayLength;

    const qreal scale = stageScale(&m_widget);
    QRegion stirred;
    for (const QRectF& box : diorama.stirring() + captions) {
        if (!box.isEmpty())
            stirred +=
                QTransform::fromScale(scale, scale).mapRect(box).toAlignedRect() + (QMargins() + 4);
    }
    m_widget.update(stirred + m_lastStirred);
    m_lastStirred = stirred;
}

} // namespace ratking::ui
