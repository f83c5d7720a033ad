#pragma once

#include "ui/battle/flourishes.h"
#include "ui/battle/scenery.h"
#include "ui/duel/ringside.h"
#include "ui/stage/puppet.h"

#include <QWidget>

namespace ratking::ui {

/// The stage of a duel: ten puppets, each over its own card, and what passes between them.
class Arena : public QWidget {
    Q_OBJECT

public:
    static constexpr QRectF area{0, 0, 1280, 450};

    Arena(const RingsideSeat& seat, QWidget* parent);

    /// Call this when there is a new duel.
    void recast();
    /// Acts out something that has just happened.
    void play(const battle::Event& event);
    void advance(qreal seconds);

signals:
    void clicked(ratking::battle::Slot who);
    void cue(const QString& sound);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    struct Player {
        Puppet puppet;
        QPointF feet;
        qreal scale = 1;
        QRectF body;
        Pose gesture = Pose::Idle;
        qreal gestureLeft = 0; ///< In seconds.
        qreal lunge = 0;
    };

    Pose restingPose(battle::Slot who) const;
    void paintPlayer(QPainter& painter, battle::Slot who) const;
    void paintCast(QPainter& painter, const duel::Cast& cast) const;

    // In arena_choreography.cpp.
    void on(const battle::event::MoveUsed& used);
    void on(const battle::event::MoveFailed& failed);
    void on(const battle::event::ChargeBegan& began);
    void on(const battle::event::ChargeBroken& broken);
    void on(const battle::event::Jumped& jump);
    void on(const battle::event::Damaged& hit);
    void on(const battle::event::Healed& healed);
    void on(const battle::event::Primed& primed);
    void on(const battle::event::Detonated& burst);
    void on(const battle::event::StatusGained& gained);
    void on(const battle::event::PassiveGained& gained);
    void on(const battle::event::KnockedDown& fallen);
    void on(const battle::event::Ended& ended);
    void on(const auto& /*unseen*/) {}
    void deliver(battle::Slot from, battle::Slot to);
    void perform(battle::Slot who, Pose pose, qreal seconds, qreal lunge);
    QPointF heartOf(battle::Slot who) const;
    void say(battle::Slot who, const QString& text, const QColor& colour);

    const RingsideSeat& m_seat;
    std::vector<Player> m_players; ///< By slot.
    Flourishes m_flourishes;
    battle::Family m_family{}; ///< Of the latest move.
    Scenery m_scenery;
};

} // namespace ratking::ui
