#include "core/campaign/deed.h"

#include "core/base/overloaded.h"

namespace ratking::campaign {

using namespace battle;

std::vector<deed::Order> ordersOf(const Picks& picks)
{
    std::vector<deed::Order> orders;
    for (const Slot who : everySlot) {
        if (picks[who])
            orders.push_back({who, *picks[who]});
    }
    return orders;
}

Picks picksOf(const std::vector<deed::Order>& orders)
{
    Picks picks;
    for (const deed::Order& order : orders)
        picks[order.who] = order.pick;
    return picks;
}

Slots perform(const Deed& deed, Battle& battle)
{
    Slots order;
    std::visit(
        Overloaded{
            [&](const deed::Begin& begin) { battle.beginTurn(begin.handicap); },
            [&](const deed::Expect& expect) { battle.expect(expect.who, expect.move); },
            [&](const deed::GiveReason& reason) { battle.giveReason(reason.who, reason.habit); },
            [&](const deed::Announce& promise) { battle.announce(promise.who, promise.pick); },
            [&](const deed::Strike& strike) {
                battle.note(event::CountReached{strike.who, strike.amount, strike.target});
                battle.braceEarly(picksOf(strike.order));
                battle.strike(strike.who, strike.pick);
            },
            [&](const deed::Spoil& spoil) {
                battle.note(event::PickSpoiled{spoil.who, spoil.move});
            },
            [&](const deed::Resolve& turn) { order = battle.resolveTurn(picksOf(turn.order)); },
            [&](const deed::ShiftLevel& shift) {
                battle.intervene(shift.who, effect::ShiftLevel{shift.stat, shift.by});
            },
            [&](const deed::Reveal& reveal) { battle.intervene(reveal.who, effect::Reveal{}); },
            [&](deed::CallOff) { battle.callOff(Result::Victory); },
        },
        deed);
    return order;
}

int turnsIn(const Deeds& deeds)
{
    return static_cast<int>(std::ranges::count_if(
        deeds, [](const Deed& deed) { return std::holds_alternative<deed::Begin>(deed); }));
}

Deeds deedsBefore(const Deeds& deeds, int turn)
{
    int begun = 0;
    const auto beginsIt = [&](const Deed& deed) {
        begun += std::holds_alternative<deed::Begin>(deed) ? 1 : 0;
        return begun > turn;
    };
    return {deeds.begin(), std::ranges::find_if(deeds, beginsIt)};
}

} // namespace ratking::campaign
