#include "core/lab/dealer.h"

#include "core/campaign/arrangement.h"
#include "core/campaign/loadout.h"
#include "core/lab/packing.h"
#include "core/lab/sparring_ring.h"

namespace ratking::lab {

using campaign::Loadout;

Parts orbsOf(const Loadout& loadout)
{
    Parts orbs;
    for (const auto& [member, outfit] : loadout)
        orbs.insert(outfit.orbs.begin(), outfit.orbs.end());
    return orbs;
}

Parts partsOf(const Loadout& loadout)
{
    Parts parts = orbsOf(loadout);
    for (const auto& [member, outfit] : loadout)
        parts.insert(outfit.gear.begin(), outfit.gear.end());
    return parts;
}

bool areDistinct(const Loadout& one, const Loadout& other)
{
    const Parts mine = orbsOf(one);
    const Parts theirs = orbsOf(other);
    const auto shared = std::ranges::count_if(mine, [&](auto& id) { return theirs.contains(id); });
    return 2 * shared < std::min(std::ssize(mine), std::ssize(theirs));
}

Dealer::Dealer(const content::Content& content, const campaign::State& party, Seed seed)
    : m_content(content),
      m_party(party),
      m_dice(seed),
      m_fighters(std::min<std::size_t>(party.party.size(), battle::maxParty))
{
    for (const campaign::HeldOrb& orb : party.spareOrbs) {
        m_orbs.push_back(orb.move);
        if (isLastingAttack(content.rules[*content.rules.findMove(orb.move)]))
            m_attacks.insert(orb.move);
    }
}

Loadout Dealer::apartFrom(const std::vector<Loadout>& others)
{
    Pile members;
    for (const campaign::Companion& companion : m_party.party)
        members.push_back(companion.id);
    Loadout seating;
    for (const std::string& member : shuffled(members)) {
        const bool benched = seating.size() >= m_fighters;
        seating[member].benched = benched;
    }

    std::vector<Parts> taken;
    std::ranges::transform(others, std::back_inserter(taken), orbsOf);
    // The hand is the top of the pile. Swaps with the rest are kept unless they make it worse.
    constexpr int swaps = 1000;
    Pile pile = shuffled(m_orbs);
    const std::span hand(pile.begin(), roomForOrbs(seating));
    int crowding = crowdingOf(hand, taken);
    for (int i = 0; i < swaps && !hand.empty() && hand.size() < pile.size(); ++i) {
        std::string& out = hand[m_dice.below(hand.size())];
        std::string& in = pile[hand.size() + m_dice.below(pile.size() - hand.size())];
        std::swap(out, in);
        if (const int now = crowdingOf(hand, taken); now <= crowding)
            crowding = now;
        else
            std::swap(out, in);
    }

    Parts parts(hand.begin(), hand.end());
    Pile gear = shuffled(m_party.spareGear);
    gear.resize(std::min(gear.size(), m_fighters * campaign::gearSlots));
    parts.insert(gear.begin(), gear.end());
    return shareOut(parts, seating);
}

Loadout Dealer::childOf(const Loadout& one, const Loadout& other)
{
    const Parts mine = partsOf(one);
    const Parts theirs = partsOf(other);
    Parts parts;
    const auto inherit = [&](const Pile& all, std::size_t room) {
        Pile pile = shuffled(all);
        if (pile.empty())
            return;
        // The top of the pile stays there, whether or not a parent has it.
        std::ranges::stable_sort(pile.begin() + 1, pile.end(), std::greater(),
                                 [&](auto& id) { return mine.count(id) + theirs.count(id); });
        pile.resize(std::min(pile.size(), room));
        parts.insert(pile.begin(), pile.end());
    };
    inherit(m_orbs, roomForOrbs(one));
    inherit(m_party.spareGear, m_fighters * campaign::gearSlots);
    return shareOut(parts, one);
}

Loadout Dealer::without(const Loadout& loadout, const Parts& dropped) const
{
    Parts parts = partsOf(loadout);
    parts.insert(m_orbs.begin(), m_orbs.end());
    if (std::ranges::any_of(m_party.spareGear, [&](auto& id) { return dropped.contains(id); }))
        parts.insert(m_party.spareGear.begin(), m_party.spareGear.end());
    std::erase_if(parts, [&](const std::string& id) { return dropped.contains(id); });
    return shareOut(parts, loadout, loadout);
}

Dealer::Pile Dealer::shuffled(Pile pile)
{
    for (std::size_t left = pile.size(); left > 1; --left)
        std::swap(pile[left - 1], pile[m_dice.below(left)]);
    return pile;
}

/// Lower is better. Too few attacks are worst, then half of a hand in common, then any orb.
int Dealer::crowdingOf(std::span<const std::string> hand, const std::vector<Parts>& others) const
{
    const auto heldOf = [&](const Parts& parts) {
        return static_cast<int>(
            std::ranges::count_if(hand, [&](auto& id) { return parts.contains(id); }));
    };
    int crowding = 10'000 * std::max(0, static_cast<int>(m_fighters) - heldOf(m_attacks));
    for (const Parts& other : others) {
        const int shared = heldOf(other);
        const int most = (static_cast<int>(std::min(hand.size(), other.size())) - 1) / 2;
        crowding += shared + 100 * std::max(0, shared - most);
    }
    return crowding;
}

Loadout Dealer::shareOut(const Parts& parts, const Loadout& seating, const Loadout& kept) const
{
    campaign::State party = m_party;
    for (campaign::Companion& companion : party.party)
        companion.benched = seating.at(companion.id).benched;
    const auto leftOut = [&](const auto& thing) { return !parts.contains(campaign::idOf(thing)); };
    std::erase_if(party.spareOrbs, leftOut);
    std::erase_if(party.spareGear, leftOut);
    return packed(party, m_content, kept);
}

/// Where there is room for every orb, one is still left out, or all loadouts would be the same.
std::size_t Dealer::roomForOrbs(const Loadout& seating) const
{
    std::size_t room = 0;
    for (const auto& [member, outfit] : seating)
        room += outfit.benched ? 0 : m_content.members.at(member).orbSlots;
    return std::min(room, std::max<std::size_t>(m_orbs.size(), 1) - 1);
}

} // namespace ratking::lab
