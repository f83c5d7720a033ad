#include "ui/duel/arena.h"

#include "ui/battle/badges.h"
#include "ui/battle/passage.h"
#include "ui/duel/cast_signs.h"
#include "ui/duel/duel_look.h"
#include "ui/stage/art.h"
#include "ui/stage/proof.h"
#include "ui/stage/screen.h"

#include <QMouseEvent>

#include <cmath>

namespace ratking::ui {

using battle::Side;
using battle::Slot;

Arena::Arena(const RingsideSeat& seat, QWidget* parent) : QWidget(parent), m_seat(seat)
{
    setObjectName("arena");
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void Arena::recast()
{
    constexpr QSizeF room(212, 180);
    m_players.clear();
    m_flourishes.clear();
    // The cards take more of the stage than a battle's panels, so the floor is raised.
    m_scenery = Scenery(m_seat->backdrop(), 46, 10);
    for (const Slot who : m_seat->duel().board().allSlots()) {
        Player player{Puppet(m_seat->figureOf(who))};
        const QRectF bounds = player.puppet.bounds().united({-1, -1, 2, 1});
        player.scale =
            std::min({0.74, room.width() / bounds.width(), room.height() / bounds.height()});
        // Every other one stands a step back, so that neighbours may overlap.
        player.feet = {ring::columnOf(who, 0, 0).center().x(),
                       duel::placeOf(who) % 2 == 0 ? 438.0 : 420.0};
        player.body = ring::columnOf(who, player.feet.y() + bounds.top() * player.scale,
                                     -bounds.top() * player.scale);
        // A rat cannot ride on a shoulder and stand in the line as well.
        for (const Slot other : m_seat->duel().board().allSlots())
            player.puppet.leaveOut(m_seat->figureOf(other));
        player.puppet.play(restingPose(who));
        // Into its pose, and out of step with the rest, or they would sway as one.
        player.puppet.advance(2 + 0.37 * static_cast<qreal>(indexOf(who)));
        m_players.push_back(player);
    }
}

void Arena::advance(qreal seconds)
{
    constexpr qreal briskness = 6;
    for (const Slot who : m_seat->duel().board().allSlots()) {
        Player& player = m_players[indexOf(who)];
        player.gestureLeft -= seconds;
        const bool gesturing = player.gestureLeft > 0 && m_seat->duel().board()[who].up();
        player.puppet.play(gesturing ? player.gesture : restingPose(who));
        player.puppet.advance(seconds);
        player.lunge *= currentLook().reducedMotion ? 0 : std::exp(-briskness * seconds);
    }
    m_flourishes.advance(seconds);
    update();
}

Pose Arena::restingPose(Slot who) const
{
    const duel::Duel& duel = m_seat->duel();
    const auto winning =
        duel::sideOf(who) == Side::Party ? duel::Verdict::Won : duel::Verdict::Lost;
    if (!duel.board()[who].up())
        return Pose::Down;
    if (duel.verdict() == winning)
        return Pose::Victory;
    if (duel.whyNot(who) == duel::Obstacle::Stopped)
        return Pose::Hurt;
    return m_seat->growthOf(who) ? Pose::WindUp : Pose::Idle;
}

void Arena::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    if (!m_seat) {
        painter.fillRect(rect(), theme::ink);
        return;
    }
    if (!Proof::wantsOnlyWords(painter))
        painter.drawPixmap(0, 0, m_scenery.pictureFor(*this));
    enterStageUnits(painter, this, rect());
    const duel::Duel& duel = m_seat->duel();
    const bool running = m_seat->match().phase() == duel::Match::Phase::Running;
    if (running)
        paintSpotlight(painter, m_players[indexOf(m_seat->match().target())].feet);

    battle::Slots backToFront = duel.board().allSlots();
    std::ranges::stable_sort(backToFront, {},
                             [this](Slot who) { return m_players[indexOf(who)].feet.y(); });
    for (const Slot who : backToFront)
        paintPlayer(painter, who);
    for (const Slot who : backToFront) {
        const QRectF& body = m_players[indexOf(who)].body;
        if (const auto& prime = duel.board()[who].prime)
            paintIcon(painter, iconOf(prime->type), {body.center().x(), body.top() - 18}, 34);
    }
    for (const Side side : allOf<Side>()) {
        if (const std::optional<duel::Cast>& cast = duel.castOf(side))
            paintCast(painter, *cast);
    }
    m_flourishes.paint(painter);
}

void Arena::paintPlayer(QPainter& painter, Slot who) const
{
    const Player& player = m_players[indexOf(who)];
    const bool rival = duel::sideOf(who) == Side::Enemies;
    const Facing facing = rival ? Facing::Left : Facing::Right;
    const QPointF feet = player.feet + QPointF(rival ? -player.lunge : player.lunge, 0);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::faded(theme::ink, 0.25));
    painter.drawEllipse(feet, 44, 6);
    if (rival && !m_seat->match().rival().threadless) {
        painter.setPen(QPen(theme::thread, 1.1));
        for (const QPointF pin : player.puppet.threadPins(feet, player.scale, facing))
            painter.drawLine(pin, QPointF((pin.x() + player.feet.x() * 2) / 3, 0));
    }
    player.puppet.paint(painter, feet, player.scale, facing);
}

void Arena::paintCast(QPainter& painter, const duel::Cast& cast) const
{
    const QRectF& body = m_players[indexOf(cast.caster)].body;
    const QRectF& mark = m_players[indexOf(cast.target)].body;
    paintCastSign(painter, *m_seat, cast, {body.center().x(), body.top()},
                  {mark.center().x(), mark.top()});
}

void Arena::mousePressEvent(QMouseEvent* event)
{
    if (!m_seat || event->button() != Qt::LeftButton) {
        event->ignore();
        return;
    }
    const QPointF point = event->position() / stageScale(this);
    const std::optional<duel::Cast>& cast = m_seat->duel().castOf(Side::Enemies);
    if (cast && bubbleOf(cast->caster).contains(point)) {
        emit clicked(cast->caster);
        return;
    }
    for (const Slot who : m_seat->duel().board().allSlots()) {
        if (ring::columnOf(who, area.center().y(), area.height() / 2).contains(point))
            emit clicked(who);
    }
}

} // namespace ratking::ui
