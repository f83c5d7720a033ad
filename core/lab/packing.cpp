#include "core/lab/packing.h"

#include "core/campaign/loadout.h"
#include "core/lab/outfitter.h"

namespace ratking::lab {
namespace {

using campaign::Companion;

template <typename Thing>
int placeOf(const std::vector<Thing>& things, const std::string& id)
{
    const auto isIt = [&](const Thing& thing) { return campaign::idOf(thing) == id; };
    return static_cast<int>(std::ranges::find_if(things, isIt) - things.begin());
}

int timesUsed(const Companion& companion, const campaign::HeldOrb& orb)
{
    const auto times = companion.timesUsed.find(orb.move);
    return times == companion.timesUsed.end() ? 0 : times->second;
}

campaign::Pocket leastUsedBy(const Companion& owner)
{
    const auto least = std::ranges::min_element(
        owner.orbs, {}, [&](const campaign::HeldOrb& held) { return timesUsed(owner, held); });
    return {owner.id, static_cast<int>(least - owner.orbs.begin())};
}

} // namespace

campaign::Loadout packed(const campaign::State& state, const content::Content& content,
                         const campaign::Loadout& kept)
{
    const battle::Rulebook& rules = content.rules;
    Kit owned;
    const auto own = [&](const std::vector<campaign::HeldOrb>& orbs,
                         const std::vector<std::string>& gear) {
        for (const campaign::HeldOrb& orb : orbs)
            owned.orbs.push_back(*rules.findMove(orb.move));
        for (const std::string& piece : gear)
            owned.gear.push_back(*rules.findPassive(piece));
    };
    own(state.spareOrbs, state.spareGear);
    std::vector<Wearer> wearers;
    for (const Companion& companion : state.party) {
        own(companion.orbs, companion.gear);
        const content::Member& member = content.members.at(companion.id);
        if (companion.benched)
            continue;
        wearers.push_back({member.base, member.orbSlots, campaign::gearSlots});
        if (const auto outfit = kept.find(companion.id); outfit != kept.end()) {
            for (const std::string& orb : outfit->second.orbs)
                wearers.back().keeps.push_back(*rules.findMove(orb));
        }
    }

    const std::vector<Kit> kits = chooseLoadout(rules, wearers, owned);
    auto kit = kits.begin();
    campaign::Loadout wanted;
    for (const Companion& companion : state.party) {
        campaign::Outfit& outfit = wanted[companion.id];
        outfit.benched = companion.benched;
        if (companion.benched)
            continue;
        for (const battle::MoveId orb : kit->orbs)
            outfit.orbs.push_back(rules[orb].id);
        for (const battle::PassiveId gear : kit->gear)
            outfit.gear.push_back(rules[gear].id);
        ++kit;
    }
    return wanted;
}

std::deque<campaign::SwapKit> repack(campaign::State state, const content::Content& content)
{
    const campaign::Loadout wanted = packed(state, content);
    std::deque<campaign::SwapKit> swaps;
    const auto sortOut = [&](campaign::Kit kit, const auto& bag, auto held, auto listed) {
        const auto swap = [&](const Companion& companion, auto slot, auto place) {
            swaps.push_back(
                {kit, {companion.id, static_cast<int>(slot)}, {{}, static_cast<int>(place)}});
            arrange(state, content, swaps.back());
        };
        // All that is in the wrong hands goes in the bag first, so that all that is wanted is
        // there.
        for (const Companion& companion : state.party) {
            for (auto slot = std::ssize(companion.*held); slot-- > 0;) {
                if (std::ranges::count(wanted.at(companion.id).*listed,
                                       campaign::idOf((companion.*held)[slot]))
                    == 0)
                    swap(companion, slot, bag.size());
            }
        }
        for (const Companion& companion : state.party) {
            for (const std::string& id : wanted.at(companion.id).*listed) {
                if (placeOf(companion.*held, id) == std::ssize(companion.*held))
                    swap(companion, (companion.*held).size(), placeOf(bag, id));
            }
        }
    };
    sortOut(campaign::Kit::Orb, state.spareOrbs, &Companion::orbs, &campaign::Outfit::orbs);
    sortOut(campaign::Kit::Gear, state.spareGear, &Companion::gear, &campaign::Outfit::gear);
    return swaps;
}

std::optional<campaign::SwapKit> tryOut(const campaign::State& state, const std::string& member,
                                        const std::string& orb)
{
    const Companion* owner = state.companion(member);
    const int inBag = placeOf(state.spareOrbs, orb);
    if (!owner || owner->orbs.empty() || inBag == std::ssize(state.spareOrbs)
        || placeOf(owner->orbs, orb) < std::ssize(owner->orbs))
        return std::nullopt;
    return campaign::SwapKit{campaign::Kit::Orb, leastUsedBy(*owner), {{}, inBag}};
}

std::optional<campaign::SwapKit> takeBack(const campaign::State& state)
{
    const Companion& leader = state.party.front();
    campaign::Pocket favourite{leader.id};
    int mostTimes = 0;
    const auto search = [&](const std::string& holder, const std::vector<campaign::HeldOrb>& orbs) {
        for (int index = 0; index < std::ssize(orbs); ++index) {
            if (const int times = timesUsed(leader, orbs[index]); times > mostTimes) {
                mostTimes = times;
                favourite = {holder, index};
            }
        }
    };
    for (const Companion& companion : state.party)
        search(companion.id, companion.orbs);
    search({}, state.spareOrbs);
    if (favourite.member == leader.id)
        return std::nullopt;
    return campaign::SwapKit{campaign::Kit::Orb, leastUsedBy(leader), favourite};
}

} // namespace ratking::lab
