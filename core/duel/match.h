#pragma once

#include "core/duel/command.h"
#include "core/duel/mind.h"

namespace ratking::duel {

/// A duel between the player and a rival's mind, from assigning the abilities to the verdict.
class Match {
public:
    enum class Phase : std::uint8_t { Assigning, Running, Over };

    /// `rules` and `rival` must outlive this. Two matches from one seed, given the same commands,
    /// are the same.
    Match(const Rules& rules, const Rival& rival, Team party, Seed seed, Hundredths damageToParty);

    /// False if refused, which changes nothing.
    bool apply(const Command& command);
    void setDamageToParty(Hundredths factor);

    Phase phase() const;
    const Rules& rules() const { return *m_rules; }
    const Rival& rival() const { return *m_rival; }
    const Team& party() const { return m_party; }
    const Duellist& duellist(Slot who) const;
    /// By slot.
    std::vector<battle::Role> roles() const;
    /// Not with five abilities that can do no harm, which would lose on the spot.
    bool canBegin() const;

    /// While assigning, it stands as it would begin.
    const Duel& duel() const { return m_duel; }
    Slot target() const { return m_target; }
    /// The place in the rival's lesson, while there is a step of it left.
    std::optional<std::size_t> exercise() const;

private:
    Duel freshDuel() const;
    bool assign(int place, const std::string& ability);
    bool play(const Command& command);
    bool aim(int slot);
    void tick();
    void catchUp();
    void credit(Feat feat);

    const Rules* m_rules;
    const Rival* m_rival;
    Team m_party;
    Seed m_seed;
    Hundredths m_damageToParty;
    Duel m_duel;
    Mind m_mind;
    bool m_begun = false;
    Slot m_target = slotOf(Side::Enemies, 0);
    std::size_t m_exercise = 0;
    std::size_t m_entriesRead = 0;
};

/// The party's five, with those in it who have joined, and with these abilities if they are five
/// that the rules still know.
Team partyFor(const Rules& rules, const std::vector<std::string>& joined,
              const std::vector<std::string>& abilities);
/// The other way about.
std::vector<std::string> abilityIdsOf(const Rules& rules, const Team& team);

} // namespace ratking::duel
