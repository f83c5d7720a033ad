#include "core/lab/simulation.h"

#include "core/battle/stone.h"
#include "core/campaign/party.h"
#include "core/lab/traveller.h"

#include <set>
#include <stdexcept>
#include <utility>

namespace ratking::lab {

using campaign::Fight;

namespace {

void pressOn(Fight& fight, const battle::MenuInput& input)
{
    if (!fight.apply(input))
        throw std::logic_error("the menu refused a bot's pick");
}

void withhold(const std::vector<std::string>& ids, battle::Setup& setup,
              const battle::Rulebook& rules)
{
    const auto isWithheld = [&](std::string_view id) { return std::ranges::count(ids, id) > 0; };
    for (battle::Combatant& one : setup.combatants) {
        if (one.side != battle::Side::Party)
            continue;
        std::erase_if(one.orbs,
                      [&](const battle::Orb& orb) { return isWithheld(rules[orb.move].id); });
        one.splits = one.splits && !isWithheld(nameOf(content::Ability::Splitting));
    }
}

Totals totalsOf(const Fight& fight)
{
    Totals totals{.battles = 1, .wins = fight.result() == battle::Result::Victory ? 1 : 0};
    int turn = 0; // Under tempo, several entities' turns share a number.
    for (const battle::Entry& entry : fight.ledger()) {
        if (const auto* began = entry.as<battle::event::TurnBegan>())
            totals.turns += std::exchange(turn, began->turn) == began->turn ? 0 : 1;
        else if (entry.as<battle::event::MoveUsed>() || entry.as<battle::event::MoveFailed>())
            ++totals.actions;
        else if (entry.as<battle::event::Noticed>())
            ++totals.predictions;
    }
    return totals;
}

int healthOf(const battle::Board& board)
{
    int left = 0;
    int whole = 0;
    for (const battle::Slot slot : board.nativesOf(battle::Side::Party)) {
        if (!board[slot].summoned && board[slot].life != battle::Life::Gone) {
            left += board[slot].hp;
            whole += board[slot].base.hp;
        }
    }
    return 100 * left / std::max(1, whole);
}

std::vector<battle::MoveId> movesOfParty(const battle::Observation& seen,
                                         const battle::Ledger& ledger)
{
    std::set<battle::MoveId> moves;
    for (const battle::Entry& entry : ledger) {
        const auto* used = entry.as<battle::event::MoveUsed>();
        if (used && seen.estimate()[used->who].home == battle::Side::Party)
            moves.insert(orbMoveFor(seen.rules(), seen.estimate()[used->who], used->move));
    }
    return {moves.begin(), moves.end()};
}

} // namespace

Totals& Totals::operator+=(const Totals& more)
{
    battles += more.battles;
    wins += more.wins;
    turns += more.turns;
    actions += more.actions;
    predictions += more.predictions;
    return *this;
}

void enterPicks(Fight& fight, const battle::Picks& picks)
{
    // A strike in mid-choosing may have spoiled the picks.
    const battle::Observation pickedFor = fight.observation();
    while (fight.phase() == Fight::Phase::Choosing
           && (!fight.count() || fight.observation() == pickedFor))
        pressOn(fight, pressFor(fight.menu(), picks));
}

Totals playOut(Fight& fight, const Player& player)
{
    do {
        while (fight.phase() == Fight::Phase::Choosing)
            enterPicks(fight, player(fight));
    } while (fight.proceed());
    return totalsOf(fight);
}

Totals playOut(Fight& fight, BotKind bot, Dice& dice)
{
    MenuHand hand;
    do {
        while (fight.phase() == Fight::Phase::Choosing)
            pressOn(fight, hand.next(bot, fight, dice));
    } while (fight.proceed());
    return totalsOf(fight);
}

Seed battleSeed(Seed run, std::int64_t number)
{
    return Dice(Dice(run).next() + static_cast<Seed>(number)).next();
}

campaign::Lineup seededLineup(const battle::Scenario& scenario, Seed seed)
{
    campaign::Lineup lineup = campaign::Lineup::of(scenario);
    lineup.setup.luck = battle::Luck(Dice(seed, DiceStream::Battle));
    lineup.mindDice = Dice(seed, DiceStream::Mind);
    return lineup;
}

Outcome Trial::fight(const content::Content& content, Seed seed) const
{
    campaign::State seeded = state;
    seeded.battleDice = Dice(seed, DiceStream::Battle);
    seeded.mindDice = Dice(seed, DiceStream::Mind);
    Dice botDice(seed, DiceStream::Bot);
    campaign::Lineup lineup = campaign::lineUp(seeded, content, encounter);
    withhold(withheld, lineup.setup, content.rules);
    Fight fight(content.rules, std::move(lineup), difficulty, campaign::Audience::None);
    const Totals totals = playOut(fight, bot, botDice);
    const battle::Observation seen = fight.observation();
    return {totals, healthOf(seen.estimate()), movesOfParty(seen, fight.ledger())};
}

} // namespace ratking::lab
