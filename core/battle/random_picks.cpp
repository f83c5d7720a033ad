#include "core/battle/random_picks.h"

#include "core/battle/legality.h"
#include "core/battle/setup.h"
#include "core/battle/stone.h"

namespace ratking::battle {
namespace {

/// One of `count` things, as the lowest 16 of `bits` choose.
std::size_t anyOf(std::size_t count, std::uint64_t bits)
{
    return (bits & 0xffff) * count >> 16;
}

/// Tries each of the list until one succeeds, going round from any.
template <typename List, typename Try>
bool anyGoingRound(const List& list, std::uint64_t bits, Try succeeds)
{
    std::size_t at = anyOf(list.size(), bits);
    for (std::size_t left = list.size(); left > 0; --left) {
        if (succeeds(list[at]))
            return true;
        at = at + 1 == list.size() ? 0 : at + 1;
    }
    return false;
}

/// Makes the pick with this orb, if it has a legal one.
bool tryOrb(const Battle& battle, Slot who, const Orb& orb, std::uint64_t bits,
            std::optional<Pick>& pick)
{
    const SlotSet targets =
        legalTargets(battle.rules(), battle.board()[who], battle.ranks(), who, orb);
    if (targets.empty())
        return false;
    const auto from = static_cast<Slot>(anyOf(battle.board().entities.size(), bits >> 16));
    pick = Pick{orb.move, targets.firstFrom(from)};
    if (!battle.rules()[orb.move].takesTarget())
        pick->target.reset();
    return true;
}

bool trySpells(const Battle& battle, Slot who, std::uint64_t bits, std::optional<Pick>& pick)
{
    const Rulebook& rules = battle.rules();
    return anyGoingRound(rules.stone.spells, bits >> 32, [&](MoveId spell) {
        return canDraft(rules, battle.board()[who].stone, spell)
               && tryOrb(battle, who, fullOrb(rules, spell), bits, pick);
    });
}

} // namespace

Picks randomPicks(const Battle& battle, Dice& dice)
{
    Picks picks;
    for (const Slot who : battle.ranks().up) {
        const Entity& self = battle.board()[who];
        const std::uint64_t bits = dice.next();
        if (self.charging) {
            picks[who] = self.charging;
            continue;
        }
        anyGoingRound(self.orbs, bits, [&](const Orb& orb) {
            return battle.rules()[orb.move].drafts ? trySpells(battle, who, bits, picks[who])
                                                   : tryOrb(battle, who, orb, bits, picks[who]);
        });
    }
    return picks;
}

} // namespace ratking::battle
