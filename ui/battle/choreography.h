#pragma once

#include "ui/battle/flourishes.h"
#include "ui/battle/presenter.h"
#include "ui/battle/troupe.h"

namespace ratking::ui {

/// Turns each ledger entry, as it is played, into gestures, flourishes and a sound.
class Choreography : public QObject {
    Q_OBJECT

public:
    Choreography(const Presenter& presenter, Troupe& troupe, Flourishes& flourishes);

    void play(const battle::Entry& entry);

signals:
    void cue(const QString& sound);

private:
    void on(const battle::event::MoveUsed& used);
    void on(const battle::event::MoveFailed& failed);
    void on(const battle::event::Skipped& skipped);
    void on(const battle::event::Announced& announced);
    void on(const battle::event::Jumped& jump);
    void on(const battle::event::Damaged& hit);
    void on(const battle::event::Healed& healed);
    void on(const battle::event::ChargeBegan& began);
    void on(const battle::event::PassiveGained& gained);
    void on(const battle::event::Reacted& reacted);
    void on(const battle::event::Primed& primed);
    void on(const battle::event::Detonated& burst);
    void on(const battle::event::StatusGained& gained);
    void on(const battle::event::LevelChanged& change);
    void on(const battle::event::ApChanged& change);
    void on(const battle::event::Braced& braced);
    void on(const battle::event::Boosted& boosted);
    void on(const battle::event::KnockedDown& fallen);
    void on(const battle::event::Died& dead);
    void on(const battle::event::Revived& risen);
    void on(const battle::event::Noticed& noticed);
    void on(const battle::event::Covered& cover);
    void on(const battle::event::ChargeBroken& broken);
    void on(const battle::event::Resisted& resisted);
    void on(const battle::event::PassiveRefused& refused);
    void on(const battle::event::ChangedSides& change);
    void on(const battle::event::Summoned& summoned);
    void on(const battle::event::Revealed& revealed);
    void on(const battle::event::Leaving& leaving);
    void on(const battle::event::PhaseBegan& began);
    void on(const battle::event::SplitOff& split);
    void on(const battle::event::FormTaken& taken);
    void on(const battle::event::Recombined& joined);
    void on(const battle::event::PartTaken& taken);
    void on(const battle::event::MoveCopied& copied);
    void on(const battle::event::TakenBack& taken);
    void on(const battle::event::Foreseen& foreseen);
    void on(const battle::event::Unforeseen& surprise);
    /// Everything else shows in the panels and the log alone.
    template <typename Event>
    void on(const Event& /*event*/)
    {
    }

    battle::Slots targetsOf(const battle::event::MoveUsed& used) const;
    void deliver(QPointF to, qreal size, qreal landsIn);
    qreal sizeOf(battle::Slot who) const;
    qreal reachTo(battle::Slot who, battle::Slot target) const;
    QPointF heartOf(battle::Slot who) const;
    void say(battle::Slot who, const QString& text, const QColor& colour);

    const Presenter& m_presenter;
    Troupe& m_troupe;
    Flourishes& m_flourishes;
    QPointF m_blowFrom; ///< Where the move under way comes from, or last jumped from.
    const battle::Move* m_move = nullptr; ///< The one under way, if any.
    QString m_landing;                    ///< Its sound, until that has been heard.
    bool m_proclaimed = false;            ///< A move that detonates several primes is named once.
};

} // namespace ratking::ui
