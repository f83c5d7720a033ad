#include "core/mind/appraisal.h"

#include "core/battle/stats.h"
#include "core/battle/stone.h"
#include "core/mind/passive_worth.h"
#include "core/mind/reading.h"

namespace ratking::mind {

using namespace battle;

namespace {

constexpr Score beingUp = 400;
constexpr Score gotAway = 900;
constexpr Score oneStack = 10;
constexpr Score fullAp = 150;
constexpr Score memberDeath = 4000;
constexpr Score usablePrime = 70;
constexpr Score otherAilment = 50;
constexpr Score fullBoost = 200;
constexpr EnumMap<Stat, Score> doubledStat{{300, 150, 40}};
/// Under tempo, twice the speed is twice the turns.
constexpr EnumMap<Stat, Score> doubledByTempo{{300, 150, 600}};

/// Out of 100 for a full gauge. The last of anything is worth more than the first, which makes a
/// side finish what it has begun, and top up only what is low.
Score dearer(Score percent)
{
    return percent >= 100 ? 50 + percent / 2 : percent * (300 - percent) / 200;
}

Score statusWorth(const StatusRule& rule)
{
    if (rule.stopsActing)
        return -oneAction;
    return rule.damageDivisor ? -fullHp * turnsExpected / *rule.damageDivisor : -otherAilment;
}

/// What a charge is worth beyond the action that it still takes to make.
Score chargeWorth(const Move& move)
{
    Score factors = 0;
    for (const Step& step : move.steps) {
        if (const auto* damage = std::get_if<effect::Damage>(&step.effect))
            factors += Score{damage->factor} * damage->hits;
    }
    return oneAction * std::max<Score>(100, factors - 100) / 100;
}

Score worthOf(const Rulebook& rules, const Board& board, const Entity& entity, Score usualHp,
              bool healed)
{
    if (entity.life == Life::Dead && entity.home == Side::Party && !entity.summoned)
        return -memberDeath;
    if (entity.life == Life::Gone)
        return entity.facet ? 0 : gotAway;
    if (!entity.up())
        return entity.revival ? beingUp / 2 : 0;

    Score worth = beingUp + fullHp * dearer(Score{100} * entity.hp / usualHp) / 100
                  + fullAp * dearer(Score{100} * entity.ap / entity.base.ap) / 100;
    const bool altered = !entity.passives.empty() || entity.statuses != EnumMap<Status, bool>{};
    for (const Stat stat : allOf<Stat>()) {
        if (!altered && entity.levels[stat] == 0)
            continue;
        const Product percent = statOf(rules, entity, stat) / entity.stats()[stat] * 100;
        worth += (board.tempo ? doubledByTempo : doubledStat)[stat]
                 * (percent.rounded(Rounding::Nearest) - 100) / 100;
    }
    for (const Status status : allOf<Status>()) {
        if (entity.statuses[status])
            worth += statusWorth(rules.statuses[status]);
    }
    for (const Orb& orb : entity.orbs)
        worth += oneStack * orb.stacks;
    if (entity.charging)
        worth += chargeWorth(rules[entity.charging->move]);
    worth += passivesWorth(rules, entity.passives, healed);
    if (entity.facet) // Its HP was Wren's, and its AP will not be: it only adds a pair of hands.
        return std::max(oneAction / 2, worth - beingUp - fullAp);
    // It is there to be spent, and calling in another is no victory.
    return entity.summoned ? worth / 2 : worth;
}

/// Whether somebody on `side` has a move that would like to find this entity's prime.
bool canDetonate(const Rulebook& rules, const Board& board, Side side, const Entity& bearer)
{
    const auto setsOff = [&](MoveId move) {
        return rules[move].detonates == bearer.prime->type
               && isFor(rules[move], bearer.side == side);
    };
    for (const Slot slot : board.upOn(side)) {
        for (const Orb& orb : board[slot].orbs) {
            const Move& move = rules[orb.move];
            if (move.drafts ? std::ranges::any_of(draftable(rules, board[slot].stone), setsOff)
                            : setsOff(orb.move) && (!move.stacks || orb.stacks > 0))
                return true;
        }
    }
    return false;
}

} // namespace

Score appraise(const Rulebook& rules, const Board& board, Side side)
{
    const Score usualHp = board.averageMember().hp;

    EnumMap<Side, Score> worth;
    EnumMap<Side, bool> hasHealer;
    for (const Entity& entity : board.entities) {
        const auto heals = [&](const Orb& orb) { return rules[orb.move].heals(); };
        if (entity.up() && !hasHealer[entity.side])
            hasHealer[entity.side] = std::ranges::any_of(entity.orbs, heals);
    }
    for (const Entity& entity : board.entities) {
        const bool healed = hasHealer[entity.side];
        worth[entity.home] += worthOf(rules, board, entity, usualHp, healed);
        if (entity.up())
            worth[entity.side] += passivesWorth(rules, board.field.hazards[entity.side], healed)
                                  + passivesWorth(rules, board.field.weather, healed);
    }
    for (const Side each : allOf<Side>()) {
        for (const Entity& entity : board.entities) {
            if (entity.prime && canDetonate(rules, board, each, entity))
                worth[each] += usablePrime;
        }
        for (const Element element : allOf<Element>())
            worth[each] += fullBoost * board.field.boosts[each][element] / 100;
    }
    return worth[side] - worth[opposite(side)];
}

} // namespace ratking::mind
