#pragma once

#include "core/battle/battle.h"

namespace ratking::battle {

/// How hurt someone looks: by quarters of their HP.
enum class Wear : std::uint8_t { Fresh, Scuffed, Battered, Failing };

/// What one side may know of a board. The hidden numbers are not in it at all: enemy HP, attack
/// and defense for the party until they are revealed, and for either side the other's orbs that it
/// has not seen used.
class Observation {
public:
    struct Gauge {
        int now;
        int most;
    };

    Observation(const Rulebook& rules, const Board& truth, Side viewer);

    const Rulebook& rules() const { return *m_rules; }
    Side viewer() const { return m_viewer; }

    /// The board with an estimate in place of each hidden number. Show HP only through hp(), and
    /// base attack and defense only if statsKnown(); everything else on it is exact.
    const Board& estimate() const { return m_estimate; }
    std::optional<Gauge> hp(Slot who) const;
    /// Whether its base attack and defense on the estimate are the true ones.
    bool statsKnown(Slot who) const;
    /// A boss's wounds show even while its HP is hidden. None for anyone else.
    std::optional<Wear> wear(Slot who) const { return m_wear[who]; }

    /// The order of the turn that is being picked.
    Slots comingOrder() const;

    /// A battle to look ahead in: the real rules, on the estimate, with the caller's own luck.
    Battle imagine(Luck luck) const { return {*m_rules, m_estimate, luck}; }
    /// The same, where every chance fails and nobody falls on the strength of a guess.
    Battle imagineCautiously() const;

    /// The entry without the numbers that this side may not know.
    Entry redacted(Entry entry) const;

    bool operator==(const Observation&) const = default;

private:
    bool hpHidden(Slot who) const;
    bool hides(const Term& term) const;

    const Rulebook* m_rules;
    Board m_estimate;
    SlotMap<std::optional<Wear>> m_wear;
    Side m_viewer;
};

} // namespace ratking::battle

template <>
inline constexpr auto ratking::enumNames<ratking::battle::Wear> =
    ratking::names("fresh", "scuffed", "battered", "failing");
