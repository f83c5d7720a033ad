#include "core/mind/passive_worth.h"

namespace ratking::mind {

using namespace battle;

namespace {

/// For a turn, what doubling each quantity is worth. Stats are appraised as they stand.
constexpr EnumMap<Quantity, Score> doubledQuantity{{0, 0, 0, -20, 100, -80, -15, 20, 20}};
constexpr EnumMap<Trait, Score> traitWorth{{15, -2 * oneAction, -oneAction}};
constexpr Score smallEffect = 25;
/// What is rationed is taken to be worth most of a party's turn.
constexpr Score countedUse = 3 * oneAction;

Score mutatorWorth(const Mutator& mutator, bool healed)
{
    if (!healed && (mutator.of == Quantity::HealsGiven || mutator.of == Quantity::HealsTaken))
        return 0;
    const Score worth = doubledQuantity[mutator.of] * (mutator.factor - 100) / 100 + mutator.armour;
    return mutator.element || mutator.proviso ? worth / 2 : worth;
}

/// Without its sign: the passive says whether it does harm.
Score triggerWorth(const Trigger& trigger)
{
    Score worth = 0;
    for (const Step& step : trigger.steps) {
        if (const auto* heal = std::get_if<effect::Heal>(&step.effect))
            worth += fullHp * heal->share / 100;
        else if (const auto* sap = std::get_if<effect::Sap>(&step.effect))
            worth += fullHp * sap->share / 100;
        else if (const auto* damage = std::get_if<effect::Damage>(&step.effect))
            worth += oneAction * damage->factor * damage->hits / 100;
        else
            worth += smallEffect;
    }
    const bool everyTurn = trigger.on == Occasion::TurnStart || trigger.on == Occasion::TurnEnd
                           || trigger.on == Occasion::Acts;
    return everyTurn && !trigger.proviso ? worth : worth / 3;
}

Score worthPerTurn(const Passive& passive, bool healed)
{
    Score worth = passive.trait ? traitWorth[*passive.trait] : 0;
    for (const Mutator& mutator : passive.mutators)
        worth += mutatorWorth(mutator, healed);
    Score others = passive.amplifier || !passive.immunities.empty() ? smallEffect : 0;
    for (const Trigger& trigger : passive.triggers)
        others += triggerWorth(trigger);
    return worth + (passive.harmful ? -others : others);
}

} // namespace

Score passivesWorth(const Rulebook& rules, const Holdings& holdings, bool healed)
{
    Score worth = 0;
    for (const Held& held : holdings) {
        const Passive& passive = rules[held.passive];
        if (passive.uses)
            worth += (passive.harmful ? -countedUse : countedUse) * (*passive.uses - held.used);
        if (passive.kind == PassiveKind::Gear || passive.kind == PassiveKind::Innate || held.spent)
            continue;
        int turns =
            held.turnsLeft == 0 ? turnsExpected : std::min<int>(held.turnsLeft, turnsExpected);
        if (passive.endsOn || passive.once)
            turns = 1;
        worth += worthPerTurn(passive, healed) * turns;
    }
    return worth;
}

} // namespace ratking::mind
