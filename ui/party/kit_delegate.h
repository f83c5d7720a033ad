#pragma once

#include "core/battle/terms.h"
#include "ui/menus/menu_look.h"
#include "ui/stage/look.h"

namespace ratking::ui {

/// Paints a KitCard as a slip.
class KitDelegate : public StageDelegate {
public:
    static qreal rowHeight() { return currentLook().between(38, 63); }

    explicit KitDelegate(QObject* parent) : StageDelegate({1, rowHeight()}, parent) {}

protected:
    void paintItem(QPainter& painter, const QRectF& row, const QModelIndex& index,
                   bool current) const override;
};

/// A prime's shape in a ring, for a move that primes.
void paintPrimerMark(QPainter& painter, const QPointF& centre, battle::PrimeType type);
/// The same in a burst, for a move that detonates.
void paintDetonatorMark(QPainter& painter, const QPointF& centre, battle::PrimeType type);

} // namespace ratking::ui
