#include "core/campaign/party.h"

#include "core/campaign/arrangement.h"
#include "core/campaign/loadout.h"

namespace ratking::campaign {

battle::Combatant combatantFor(const Companion& companion, const content::Content& content)
{
    const content::Member& member = content.members.at(companion.id);
    battle::Combatant combatant{
        .role = {companion.id, "member." + companion.id + ".name", member.puppet.id},
        .base = member.base};
    for (const HeldOrb& held : companion.orbs) {
        battle::Orb orb = battle::fullOrb(content.rules, *content.rules.findMove(held.move));
        orb.stacks = static_cast<std::uint8_t>(std::max(0, orb.stacks - held.stacksSpent));
        combatant.orbs.push_back(orb);
    }
    for (const battle::MoveId move : content.rules.movesWith(battle::Access::Basic))
        combatant.orbs.push_back(battle::fullOrb(content.rules, move));
    for (const std::string& gear : companion.gear)
        combatant.passives.push_back(*content.rules.findPassive(gear));
    return combatant;
}

battle::Combatant combatantFor(const std::string& id, const content::Enemy& enemy,
                               const battle::Rulebook& rules)
{
    battle::Combatant combatant{{id, "enemy." + id + ".name", enemy.puppet.id},
                                battle::Side::Enemies,
                                enemy.boss,
                                enemy.base};
    for (const battle::MoveId move : enemy.moves)
        combatant.orbs.push_back(battle::fullOrb(rules, move));
    combatant.passives = enemy.passives;
    combatant.countsInputs = enemy.countsInputs;
    combatant.threadless = enemy.threadless;
    combatant.stone = enemy.stone;
    combatant.named = static_cast<bool>(enemy.talk);
    return combatant;
}

namespace {

/// Talk, Retreat and Give Up are on the menu only where they can be used.
void grantMoves(battle::Setup& setup, const battle::Rulebook& rules)
{
    const bool canTalk = std::ranges::any_of(setup.combatants, &battle::Combatant::named);
    const bool canFlee =
        setup.escapable && std::ranges::none_of(setup.combatants, &battle::Combatant::boss);
    for (const battle::MoveId move : rules.movesWith(battle::Access::Granted)) {
        if ((rules[move].has<battle::effect::Talk>() && !canTalk)
            || (rules[move].has<battle::effect::Flee>() && !canFlee)
            || (rules[move].has<battle::effect::GiveUp>() && !setup.byTempo))
            continue;
        for (battle::Combatant& combatant : setup.combatants) {
            if (combatant.side == battle::Side::Party && combatant.orbs.size() < battle::maxOrbs)
                combatant.orbs.push_back(battle::fullOrb(rules, move));
        }
    }
}

} // namespace

bool join(State& state, const content::Content& content, const std::string& member)
{
    if (state.companion(member))
        return false;
    state.party.push_back({member});
    for (const battle::MoveId move : content.members.at(member).orbs)
        state.party.back().orbs.push_back({content.rules[move].id});
    settleBench(state);
    return true;
}

bool giveOrb(State& state, const content::Content& content, const HeldOrb& orb,
             const std::string& member)
{
    Companion* companion = state.companion(member);
    const bool fits = companion && companion->orbs.size() < content.members.at(member).orbSlots
                      && std::ranges::count(companion->orbs, orb.move, &HeldOrb::move) == 0;
    (fits ? companion->orbs : state.spareOrbs).push_back(orb);
    return fits;
}

bool giveGear(State& state, const std::string& gear, const std::string& member)
{
    Companion* companion = state.companion(member);
    const bool fits = companion && companion->gear.size() < gearSlots
                      && std::ranges::count(companion->gear, gear) == 0;
    (fits ? companion->gear : state.spareGear).push_back(gear);
    return fits;
}

bool takeOrb(State& state, const std::string& move)
{
    const auto anyone = [](const Companion&) { return true; };
    return takeOut(state, state.spareOrbs, &Companion::orbs, move, anyone).has_value();
}

void refillStacks(State& state)
{
    for (Companion& companion : state.party) {
        for (HeldOrb& orb : companion.orbs)
            orb.stacksSpent = 0;
    }
    for (HeldOrb& orb : state.spareOrbs)
        orb.stacksSpent = 0;
}

Lineup lineUp(State& state, const content::Content& content, const std::string& encounter,
              Escape escape)
{
    Lineup lineup;
    lineup.setup.luck = battle::Luck(Dice(state.battleDice.next()));
    lineup.mindDice = Dice(state.mindDice.next());
    lineup.mindMemory = state.mindMemory;
    lineup.grimoire = state.grimoire;
    for (std::size_t i = 0; i < content.rules.creatures.size(); ++i)
        lineup.summons[static_cast<battle::CreatureId>(i)] =
            content.enemies.at(content.rules.creatures[i].role.id).temperament;

    std::vector<battle::Combatant>& combatants = lineup.setup.combatants;
    const bool nightmare = content.encounters.at(encounter).form == content::BattleForm::Nightmare;
    for (const Companion& companion : state.party) {
        // The first to have joined is the one who dreams, and who splits.
        const bool first = &companion == &state.party.front();
        if (nightmare ? !first : companion.benched)
            continue;
        combatants.push_back(combatantFor(companion, content));
        combatants.back().splits = first && state.unlocked.contains(content::Ability::Splitting);
    }
    for (battle::Combatant& member : combatants)
        member.stone = stoneFrom(state.grimoire, content.rules);
    for (const std::string& id : content.encounters.at(encounter).enemies) {
        const content::Enemy& enemy = content.enemies.at(id);
        mind::Temperament& temperament =
            lineup.temperaments[static_cast<battle::Slot>(combatants.size())];
        temperament = enemy.temperament;
        if (state.briefed.contains(id))
            temperament.memory = std::max(temperament.memory, battle::MemoryTier::Kind);
        combatants.push_back(combatantFor(id, enemy, content.rules));
    }
    lineup.setup.escapable = escape == Escape::Open && !nightmare;
    lineup.setup.byTempo = nightmare;
    grantMoves(lineup.setup, content.rules);
    return lineup;
}

void recordFight(State& state, const content::Content& content, const Fight& fight)
{
    const battle::Observation seen = fight.observation();
    const battle::Board& board = seen.estimate();
    const auto companionIn = [&](battle::Slot slot) {
        return board[slot].home == battle::Side::Party && !board[slot].summoned
                       && !board[slot].facet
                   ? state.companion(fight.roles()[indexOf(slot)].id)
                   : nullptr;
    };

    state.mindMemory = fight.mindMemory();
    if (fight.result() == battle::Result::Victory)
        ++state.battlesWon;
    for (const battle::Entry& entry : fight.ledger()) {
        if (const auto* used = entry.as<battle::event::MoveUsed>(); used && companionIn(used->who))
            ++companionIn(used->who)->timesUsed[content.rules[used->move].id];
        if (const auto* fell = entry.as<battle::event::KnockedDown>();
            fell && companionIn(fell->who))
            ++companionIn(fell->who)->timesDown;
    }
    for (const battle::Slot slot : board.nativesOf(battle::Side::Party)) {
        if (!companionIn(slot))
            continue;
        for (HeldOrb& held : companionIn(slot)->orbs) {
            const battle::MoveId move = *content.rules.findMove(held.move);
            // One that was given in a scene within the battle took no part in it.
            if (const battle::Orb* orb = board[slot].orbFor(move))
                held.stacksSpent = content.rules[move].stacks.value_or(0) - orb->stacks;
        }
    }
    if (content.difficulties[state.difficulty].stacksRefillAfterBattle)
        refillStacks(state);
}

} // namespace ratking::campaign
