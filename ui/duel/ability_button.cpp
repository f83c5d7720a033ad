#include "ui/duel/ability_button.h"

#include "ui/battle/badges.h"
#include "ui/battle/passage.h"
#include "ui/duel/duel_look.h"
#include "ui/stage/prompt.h"
#include "ui/stage/screen.h"

namespace ratking::ui {

AbilityButton::AbilityButton(const RingsideSeat& seat, battle::Slot who, QWidget* parent)
    : QAbstractButton(parent),
      m_seat(seat),
      m_who(who)
{
    setObjectName(QStringLiteral("ability%1").arg(indexOf(who)));
    if (duel::sideOf(who) == battle::Side::Party)
        setCursor(Qt::PointingHandCursor);
}

void AbilityButton::follow(bool lit)
{
    setAccessibleName(m_seat->words().nameOf(m_seat->duel().abilityOf(m_who)));
    m_lit = lit;
    update();
}

void AbilityButton::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_seat)
        return;
    QPainter painter(this);
    const QRectF box = enterStageUnits(painter, this, rect());
    const duel::Duel& duel = m_seat->duel();
    const battle::MoveId ability = duel.abilityOf(m_who);
    const battle::Side side = duel::sideOf(m_who);
    const bool own = side == battle::Side::Party;
    const std::optional<qreal> growth = m_seat->growthOf(m_who);
    const std::optional<duel::Obstacle> obstacle = duel.whyNot(m_who);
    const bool unable = obstacle == duel::Obstacle::Fallen || obstacle == duel::Obstacle::Stopped;
    const bool lit = m_lit || growth;

    const QColor litGround = own ? theme::partyDeep : theme::leather;
    const QColor ground = own && !unable ? theme::raised : theme::panel;
    theme::paintSlip(painter, box.adjusted(1, 1, -1, -1), lit ? litGround : ground,
                     m_lit ? theme::paper : QColor(Qt::transparent), 6);
    if (obstacle == duel::Obstacle::Fallen)
        painter.setOpacity(0.3);

    const QPointF centre(box.center().x() + 1, box.top() + 38);
    ring::paintDial(painter, centre, 29,
                    {m_seat->iconOf(ability), colourOf(side), growth,
                     unable ? 1 : (growth ? 0 : m_seat->waitOf(m_who))});
    if (const battle::Ticks left = duel.cooldownOf(m_who); left > 0 && !unable) {
        const QRectF chip(centre.x() + 24, centre.y() + 10, 28, 20);
        theme::paintSlip(painter, chip, theme::ink, Qt::transparent, 4);
        theme::paintLabel(painter, chip, QString::number((left - 1) / battle::ticksPerSecond + 1),
                          theme::figureFont(14, QFont::Bold), theme::lamplight, Qt::AlignHCenter);
    }
    if (own)
        prompt::paint(painter, {box.left() + 10, box.top() + 4, 30, 24},
                      prompt::forRow(static_cast<int>(duel::placeOf(m_who)), Action::Ability1),
                      theme::titleFont(20), theme::lamplight);
    paintIcon(painter, ring::iconOf(duel.rules()[ability].kind), {box.right() - 16, box.top() + 15},
              18);
    theme::paintLabel(painter, {box.left() + 4, box.bottom() - 23, box.width() - 12, 20},
                      m_seat->words().nameOf(ability), theme::titleFont(16), theme::paper,
                      Qt::AlignHCenter);
}

void AbilityButton::enterEvent(QEnterEvent* /*event*/)
{
    emit hovered(true);
}

void AbilityButton::leaveEvent(QEvent* /*event*/)
{
    emit hovered(false);
}

} // namespace ratking::ui
