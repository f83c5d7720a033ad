#include "core/lab/scenario_run.h"

#include "core/battle/battle.h"
#include "core/battle/legality.h"

namespace ratking::lab {
namespace {

Phrase complaintAbout(battle::Hindrance why)
{
    using enum battle::Hindrance;
    switch (why) {
    case UserNotUp: return RK_PHRASE("Scenario", "%1 cannot pick %2: it is not up");
    case NotItsTurn: return RK_PHRASE("Scenario", "%1 cannot pick %2: it is somebody else's turn");
    case UnknownMove: return RK_PHRASE("Scenario", "%1 cannot pick %2: it does not have that move");
    case NeedsTarget: return RK_PHRASE("Scenario", "%1 cannot pick %2 without naming a target");
    case TakesNoTarget: return RK_PHRASE("Scenario", "%1 cannot aim %2: it takes no target");
    case NoAp: return RK_PHRASE("Scenario", "%1 cannot pick %2: it has too little AP");
    case NoStack: return RK_PHRASE("Scenario", "%1 cannot pick %2: it has no stack left");
    case NoSigils:
        return RK_PHRASE("Scenario",
                         "%1 cannot pick %2: it is no spell that its dice and its words allow");
    case Blinded: return RK_PHRASE("Scenario", "%1 cannot aim %2 at another: it is blinded");
    case Charging: return RK_PHRASE("Scenario", "%1 cannot pick %2: it is charging a move");
    case Harmless: return RK_PHRASE("Scenario", "%1 cannot pick %2: it has been made harmless");
    default:
        return RK_PHRASE("Scenario", "%1 cannot aim %2 at that target, which is on the wrong side, "
                                     "itself, down or dead");
    }
}

std::optional<battle::Hindrance> whyNotOrder(const battle::Battle& battle,
                                             const battle::Scenario::Order& order)
{
    // A facet that failed to split off has no slot.
    if (indexOf(order.who) >= battle.board().entities.size())
        return battle::Hindrance::UserNotUp;
    if (!battle.board().isTurnOf(order.who))
        return battle::Hindrance::NotItsTurn;
    return whyNotPick(battle.rules(), battle.board(), order.who, order.pick);
}

} // namespace

ScenarioRun runScenario(const battle::Rulebook& rules, const battle::Scenario& scenario)
{
    battle::Battle battle(rules, openingBoard(rules, scenario.setup), scenario.setup.luck);
    ScenarioRun run;
    for (const std::vector<battle::Scenario::Order>& orders : scenario.turns) {
        if (battle.over())
            break;
        battle.beginTurn();
        battle::Picks picks;
        for (const battle::Scenario::Order& order : orders) {
            if (const auto why = whyNotOrder(battle, order)) {
                run.foul = {order, *why};
                return run;
            }
            picks[order.who] = order.pick;
        }
        battle::Slots order = battle.resolveTurn(picks);
        order.eraseIf([&](battle::Slot slot) { return !battle.board().isTurnOf(slot); });
        run.turns.push_back({order, battle.board()});
    }
    run.result = battle.board().result;
    run.ledger = battle.ledger();
    return run;
}

Diagnostic diagnose(const ScenarioRun::Foul& foul, const battle::Rulebook& rules,
                    const battle::Scenario& scenario)
{
    const std::string& who = scenario.ids[indexOf(foul.order.who)];
    return {foul.order.where,
            complaintAbout(foul.why).arg('\'' + who + '\'').arg(rules[foul.order.pick.move].id)};
}

} // namespace ratking::lab
