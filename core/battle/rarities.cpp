#include "core/battle/rarities.h"

namespace ratking::battle {
namespace {

EnumSet<Occasion> occasionsIn(const Rulebook& rules, const Holdings& holdings)
{
    EnumSet<Occasion> occasions;
    for (const Held& held : holdings)
        occasions = occasions | occasionsOf(rules[held.passive]);
    return occasions;
}

EnumSet<Occasion> occasionsIn(const Rulebook& rules, const Entity& entity)
{
    EnumSet<Occasion> occasions = occasionsIn(rules, entity.passives);
    if (entity.boss) {
        for (const PassiveId passive : rules.bossPassives)
            occasions = occasions | occasionsOf(rules[passive]);
    }
    return occasions;
}

} // namespace

Rarities::Rarities(const Rulebook& rules, const Board& board) : heard(occasionsHeard(rules, board))
{
    for (const Slot slot : board.allSlots()) {
        for (const Orb& orb : board[slot].orbs) {
            stoneBearers.insertIf(rules[orb.move].drafts, slot);
            awaitingAftermath.insertIf(orb.aftermathTurns > 0, slot);
        }
        for (const Held& held : board[slot].passives)
            takingTurnsBack |= takesTurnsBack(rules[held.passive]);
        playingParts.insertIf(board[slot].part.has_value(), slot);
    }
}

bool takesTurnsBack(const Passive& passive)
{
    return std::ranges::any_of(passive.triggers, [](const Trigger& trigger) {
        return trigger.steps.has<effect::TakeBack>();
    });
}

EnumSet<Occasion> occasionsOf(const Passive& passive)
{
    EnumSet<Occasion> occasions;
    for (const Trigger& trigger : passive.triggers)
        occasions.insert(trigger.on);
    if (passive.endsOn)
        occasions.insert(*passive.endsOn);
    return occasions;
}

EnumSet<Occasion> occasionsHeardBy(const Rulebook& rules, const Board& board, Slot who)
{
    return occasionsIn(rules, board[who]) | occasionsIn(rules, board.field.hazards[board[who].side])
           | occasionsIn(rules, board.field.weather);
}

EnumSet<Occasion> occasionsHeard(const Rulebook& rules, const Board& board)
{
    EnumSet<Occasion> heard = occasionsIn(rules, board.field.weather);
    for (const Holdings& hazards : board.field.hazards.values)
        heard = heard | occasionsIn(rules, hazards);
    for (const Entity& entity : board.entities)
        heard = heard | occasionsIn(rules, entity);
    return heard;
}

} // namespace ratking::battle
