#pragma once

#include "core/duel/duel.h"

namespace ratking::test {

using Five = std::array<std::string, duel::teamSize>;

const duel::Rules& duelRules();

/// Five with 1000 HP and 100 attack and defense, so that a factor of 1 deals 100.
duel::Team plainTeam(const Five& abilities, const duel::Rules& rules = duelRules());

/// A duel of plain teams, played by hand. Slots are numbers: the party's 0 to 4, and 5 to 9.
class Ring : public duel::Duel {
public:
    Ring(const Five& party, const Five& rivals, const duel::Rules& book = duelRules());

    bool begin(int caster, int target) { return press(slot(caster), slot(target)); }
    /// Waits until the caster is ready, presses, and waits until the cast has landed.
    void cast(int caster, int target);
    void wait(battle::Ticks ticks);
    /// Has the caster go at the target until it falls.
    void fell(int caster, int target);

    static battle::Slot slot(int number) { return static_cast<battle::Slot>(number); }
    const battle::Entity& operator[](int who) const { return board()[slot(who)]; }
    int lost(int who) const { return (*this)[who].base.hp - (*this)[who].hp; }
    /// The ids of its effects, from top to bottom.
    std::string bars(int who) const;

    /// The latest event of a kind. There must be one.
    template <typename Kind>
    const Kind& last() const
    {
        const auto isOne = [](const battle::Entry& entry) { return entry.as<Kind>() != nullptr; };
        return std::get<Kind>(std::find_if(ledger().rbegin(), ledger().rend(), isOne)->event);
    }
};

} // namespace ratking::test
