#pragma once

#include "core/battle/observation.h"
#include "core/mind/situations.h"

#include <span>

namespace ratking::mind {

/// Every action that the Source has watched the party take: this battle's turn by turn, and earlier
/// battles' as counts. A memory tier is only a window on it.
class Log {
public:
    explicit Log(Memory past = {}) : m_past(std::move(past)) {}

    /// Says who stands in each slot; again whenever someone has been summoned.
    void introduce(const std::vector<battle::Role>& roles);

    /// Adds a turn: the board as the enemies saw it while picking, and the entries that followed.
    /// Each is redacted before it is read.
    void record(const battle::Observation& seen, std::span<const battle::Entry> entries);

    /// The counts within a tier's window, when the mind plays `enemy`.
    Tally recall(battle::MemoryTier tier, battle::Slot enemy) const;
    /// The past, with this battle added to it.
    Memory folded() const;

    const Cast& cast() const { return m_cast; }
    /// What the party was seen to pick last turn, which is within every window.
    const battle::Picks& lastTurn() const { return m_lastTurn; }
    /// Whether one hit has taken three quarters of this entity's HP.
    bool isShaken(battle::Slot who) const { return m_shaken[who]; }
    /// Counted from 1, for the phase that `who` is in on `board`.
    int turnOfPhase(const battle::Board& board, battle::Slot who) const;

private:
    struct Phase {
        int number = 1;
        int firstTurn = 1;
    };

    battle::Picks watch(const battle::Observation& seen, std::span<const battle::Entry> entries);
    void count(Tally& counts, const battle::Observation& seen, battle::Slot who,
               const battle::Pick& pick);
    void noteMoment(const battle::Observation& seen, const battle::event::MoveUsed& doing,
                    const battle::Entry& entry);

    Cast m_cast;
    Memory m_past;
    std::vector<Tally> m_turns;
    Tally m_battle; ///< The sum of m_turns.
    battle::Picks m_lastTurn;
    battle::SlotMap<bool> m_shaken;
    battle::SlotMap<Phase> m_phases;
    battle::SlotMap<bool> m_foughtAgainst;
    EnumMap<Moment::Kind, std::optional<Moment>> m_moments; ///< The latest of each kind.
};

} // namespace ratking::mind
