#include "ui/duel/cast_signs.h"

#include "ui/battle/badges.h"
#include "ui/battle/passage.h"
#include "ui/duel/duel_look.h"
#include "ui/stage/screen.h"

#include <QCoreApplication>
#include <QPainterPath>

namespace ratking::ui {
namespace {

/// Of a sign's middle: over every head, and under the captions, which grow.
qreal signHeight()
{
    return currentLook().between(176, 256);
}

class CastSigns {
    Q_DECLARE_TR_FUNCTIONS(CastSigns)
};

/// The dots swell one after another as the cast grows.
void paintTrail(QPainter& painter, QPointF from, QPointF to, qreal growth, battle::Side side)
{
    QPainterPath arc(from);
    // One side's trail flies higher, or the two would lie on each other.
    arc.quadTo({to.x(), from.y() + (side == battle::Side::Party ? 26 : -70)}, to);
    const int dots = std::max(3, qRound(arc.length() / 24));
    painter.setPen(QPen(theme::ink, 1.5));
    for (int dot = 1; dot <= dots; ++dot) {
        const qreal along = static_cast<qreal>(dot) / dots;
        const qreal radius = along <= growth || dot == dots ? 5.5 : 3;
        painter.setBrush(colourOf(side));
        painter.drawEllipse(arc.pointAtPercent(along), radius, radius);
    }
}

void paintBubble(QPainter& painter, const Ringside& ringside, const duel::Cast& cast, QPointF head)
{
    const QRectF box = bubbleOf(cast.caster);
    QPainterPath bubble;
    bubble.addRoundedRect(box, box.height() / 2, box.height() / 2);
    const qreal root = std::clamp(head.x(), box.left() + 44, box.right() - 44);
    QPainterPath tail({root - 13, box.bottom() - 4});
    tail.lineTo(head.x(), std::clamp(head.y() - 4, box.bottom() + 16, box.bottom() + 150));
    tail.lineTo(root + 13, box.bottom() - 4);
    tail.closeSubpath();
    painter.setPen(QPen(theme::ink, 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(theme::enemy);
    painter.drawPath(bubble.united(tail));

    const BattleWords& words = ringside.words();
    const QRectF lines = box.adjusted(80, 14, -18, -14);
    theme::paintLabel(painter, lines.adjusted(0, 0, 0, -22),
                      words.nameOf(ringside.duel().abilityOf(cast.caster)), theme::titleFont(22),
                      theme::ink);
    theme::paintLabel(painter, lines.adjusted(0, 26, 0, 0),
                      CastSigns::tr("on %1").arg(words.nameOf(cast.target)),
                      theme::figureFont(15, QFont::Bold), theme::ink);
}

} // namespace

void paintSpotlight(QPainter& painter, QPointF feet)
{
    constexpr qreal reach = 62;
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::faded(theme::paper, 0.3));
    painter.drawPolygon(QPolygonF({{feet.x() - 16, 0},
                                   {feet.x() + 16, 0},
                                   feet + QPointF(reach, 0),
                                   feet - QPointF(reach, 0)}));
    painter.setPen(QPen(theme::ink, 2));
    painter.setBrush(theme::paper);
    painter.drawEllipse(feet, reach, 10);
}

QRectF bubbleOf(battle::Slot caster)
{
    constexpr QSizeF size(224, 76);
    const qreal left = std::clamp(ring::columnOf(caster, 0, 0).center().x() - size.width() / 2,
                                  stageRect.center().x(), stageRect.right() - size.width() - 8);
    return {{left, signHeight() - size.height() / 2}, size};
}

void paintCastSign(QPainter& painter, const Ringside& ringside, const duel::Cast& cast,
                   QPointF head, QPointF mark)
{
    const battle::Side side = duel::sideOf(cast.caster);
    const bool rival = side == battle::Side::Enemies;
    const ring::Dial dial{ringside.iconOf(ringside.duel().abilityOf(cast.caster)),
                          rival ? theme::paper : theme::party, ringside.growthOf(cast.caster)};
    const QPointF centre(rival ? bubbleOf(cast.caster).left() + 39 : head.x(), signHeight());
    paintTrail(painter, centre, mark - QPointF(0, 4), *dial.growth, side);
    if (rival)
        paintBubble(painter, ringside, cast, head);
    ring::paintDial(painter, centre, rival ? 30 : 42, dial);
}

} // namespace ratking::ui
