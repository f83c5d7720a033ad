#include "core/lab/tactics.h"

#include "core/battle/legality.h"
#include "core/lab/planner.h"
#include "core/lab/staller.h"

namespace ratking::lab {

using namespace battle;

namespace {

Picks mash(const Observation& seen, Dice& dice)
{
    Picks picks;
    for (const Slot member : seen.estimate().upOn(Side::Party)) {
        if (!seen.estimate().isTurnOf(member))
            continue;
        const std::vector<Pick> options = fightingPicks(seen, member);
        std::vector<mind::Score> values;
        values.reserve(options.size());
        for (const Pick& option : options)
            values.push_back(damageOf(seen.rules(), seen.estimate(), member, option));
        if (!options.empty())
            picks[member] = options[chooseNearBest(values, 1, dice)];
    }
    return picks;
}

} // namespace

std::vector<Pick> fightingPicks(const Observation& seen, Slot member)
{
    std::vector<Pick> picks = legalPicks(seen.rules(), seen.estimate(), member);
    const auto isWayOut = [&](const Pick& pick) {
        const Move& move = seen.rules()[pick.move];
        return move.has<effect::Flee>() || move.has<effect::Talk>() || move.has<effect::GiveUp>();
    };
    if (!std::ranges::all_of(picks, isWayOut))
        std::erase_if(picks, isWayOut);
    return picks;
}

mind::Score damageOf(const Rulebook& rules, Board board, Slot member, const Pick& pick)
{
    Picks picks;
    picks[member] = pick;
    board.tempo.reset(); // It need not be the member's turn.
    Battle imagined(rules, board, Luck::never());
    imagined.resolveTurn(picks);
    mind::Score sum = 0;
    for (const Entry& entry : imagined.ledger()) {
        const auto* hit = entry.as<event::Damaged>();
        if (!hit || hit->kind == DamageKind::Ailment)
            continue;
        // A reaction may have summoned the victim since the pick.
        const bool isNew = indexOf(hit->who) >= board.entities.size();
        if (const Entity& victim = (isNew ? imagined.board() : board)[hit->who];
            isNew || victim.up())
            sum += victim.side == Side::Enemies ? hit->amount : -hit->amount;
    }
    return sum;
}

std::size_t chooseNearBest(std::vector<mind::Score> values, mind::Score margin, Dice& dice)
{
    const mind::Score best = std::ranges::max(values);
    for (mind::Score& value : values)
        value = std::max<mind::Score>(0, margin - (best - value));
    return mind::chooseWeighted(values, dice);
}

Picks pickTurn(BotKind bot, const Observation& seen, const Picks& intents, Dice& dice)
{
    if (bot == BotKind::Stall)
        return stall(seen);
    return bot == BotKind::Mash ? mash(seen, dice) : planAhead(seen, intents, dice);
}

} // namespace ratking::lab
