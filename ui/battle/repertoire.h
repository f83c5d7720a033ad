#pragma once

#include "core/battle/family.h"
#include "ui/battle/flourishes.h"

/// How each family of move looks and sounds.
namespace ratking::ui::repertoire {

/// A move on its way to one figure.
struct Delivery {
    QPointF from;
    QPointF to;
    qreal size = 1; ///< Smaller for a small figure, or for one of a crowd.
    QString token;  ///< A picture in art/effects, or empty for the family's own.
};

/// Stages it so that it lands `landsIn` seconds from now.
void perform(Flourishes& flourishes, battle::Family family, const Delivery& delivery,
             qreal landsIn);
/// The effect that is heard as it lands. Empty where the sound of what it does says enough.
QString soundOf(battle::Family family);
/// Whether its user goes over to the target to make it.
bool isHandToHand(battle::Family family);

} // namespace ratking::ui::repertoire
