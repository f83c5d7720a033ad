#include "core/battle/rarities.h"

#include <utility>

namespace ratking::battle {
namespace {

void heed(Concerns& concerns, const Passive& passive)
{
    for (const Trigger& trigger : passive.triggers) {
        concerns.occasions.insert(trigger.on);
        concerns.takeTurnsBack |= trigger.steps.has<effect::TakeBack>();
    }
    if (passive.endsOn)
        concerns.occasions.insert(*passive.endsOn);
    for (const Mutator& mutator : passive.mutators)
        concerns.quantities.insert(mutator.of);
}

void heed(Concerns& concerns, const Rulebook& rules, const Holdings& holdings)
{
    for (const Held& held : holdings) {
        heed(concerns, rules[held.passive]);
        concerns.timed |= held.turnsLeft > 0;
    }
}

} // namespace

Rarities::Rarities(const Rulebook& rules, const Board& board)
{
    review(rules, board, std::nullopt);
    for (const Slot slot : board.allSlots()) {
        const Entity& entity = board[slot];
        if (entity.boss || !entity.passives.empty())
            review(rules, board, slot);
        for (const Orb& orb : entity.orbs) {
            if (rules[orb.move].drafts)
                stoneBearers.insert(slot);
            if (orb.aftermathTurns > 0)
                awaitingAftermath.insert(slot);
        }
        if (entity.part)
            playingParts.insert(slot);
        if (!entity.announcements.empty())
            announcers.insert(slot);
        if (entity.charging)
            charging.insert(slot);
        if (entity.leaving)
            leaving.insert(slot);
    }
}

void Rarities::review(const Rulebook& rules, const Board& board, std::optional<Slot> who)
{
    if (who) {
        const EnumSet<Occasion> before = std::exchange(own[*who], {}).occasions;
        heed(own[*who], rules, board[*who].passives);
        if (board[*who].boss) {
            for (const PassiveId passive : rules.bossPassives)
                heed(own[*who], rules[passive]);
        }
        holdingTimedPassives.set(*who, own[*who].timed);
        takingTurnsBack.set(*who, own[*who].takeTurnsBack);
        heard = heard | own[*who].occasions;
        if ((before - own[*who].occasions).empty())
            return;
    } else {
        for (const Side side : allOf<Side>()) {
            field[side] = {};
            heed(field[side], rules, board.field.hazards[side]);
            heed(field[side], rules, board.field.weather);
        }
    }
    heard = field[Side::Party].occasions | field[Side::Enemies].occasions;
    for (const Slot slot : board.allSlots())
        heard = heard | own[slot].occasions;
}

} // namespace ratking::battle
