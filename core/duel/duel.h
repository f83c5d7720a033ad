#pragma once

#include "core/battle/pipeline.h"
#include "core/duel/rules.h"

namespace ratking::duel {

/// As the party sees it.
enum class Verdict : std::uint8_t { Won, Lost, Drawn };

/// Why somebody cannot begin to cast just now.
enum class Obstacle : std::uint8_t { Over, Fallen, Stopped, Cooldown, Casting, GlobalCooldown };

/// An ability that is being held. A side has one at a time.
struct Cast {
    Slot caster{};
    Slot target{};
    Ticks began = 0;
    Ticks lands = 0;
};

/// Five against five: the scheduler of real time, on the pipeline that battles use. A cast is a
/// charged move, and the board's timers count ticks. Nothing in it is hidden from either side.
class Duel {
public:
    /// `rules` must outlive this.
    Duel(const Rules& rules, const Team& party, const Team& rivals, battle::Luck luck,
         Hundredths damageToParty = 100);

    const Rules& rules() const { return *m_rules; }
    const battle::Board& board() const { return m_pipeline.board(); }
    const battle::Ledger& ledger() const { return m_pipeline.ledger(); }
    Ticks now() const { return m_now; }
    const std::optional<Verdict>& verdict() const { return m_verdict; }

    MoveId abilityOf(Slot who) const { return board()[who].orbs[0].move; }
    const std::optional<Cast>& castOf(Side side) const { return m_casts[side]; }
    Ticks cooldownOf(Slot who) const { return std::max(0, m_readyAt[who] - m_now); }
    Ticks globalCooldownOf(Side side) const { return std::max(0, m_sideReadyAt[side] - m_now); }
    std::optional<Obstacle> whyNot(Slot caster) const;

    /// Begins a cast, which lands at once if it is instant. False if refused, as are the next.
    bool press(Slot caster, Slot target);
    /// Cancels the side's cast, and refunds its global cooldown.
    bool letGo(Side side);
    bool concede(Side side);
    void tick();
    /// Takes hold when healing next fades.
    void setDamageToParty(Hundredths factor) { m_damageToParty = factor; }

private:
    void beginTurn();
    void resolve(Slot caster, Slot target);
    void land(Side side);
    void countDown();
    /// Lets marks answer the entries from `first` on, and sees to what follows from them all.
    void settle(std::size_t first);
    void startCooldown(Slot who);
    void thinEffects(Slot who);
    bool canHarm(Side side) const;
    void checkResult();
    void end(Side loser, battle::Ending how);

    const Rules* m_rules;
    battle::Pipeline m_pipeline;
    Hundredths m_damageToParty;
    Ticks m_now = 0;
    battle::SlotMap<Ticks> m_readyAt;
    EnumMap<Side, Ticks> m_sideReadyAt;
    EnumMap<Side, std::optional<Cast>> m_casts;
    std::optional<Verdict> m_verdict;
};

} // namespace ratking::duel
