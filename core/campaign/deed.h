#pragma once

#include "core/battle/battle.h"
#include "core/battle/setup.h"

#include <span>

namespace ratking::campaign {

/// All that is ever done to a battle from outside: by a player, the Source or a scene. With these
/// and its set-up a battle can be played again, and no mind need think.
namespace deed {

struct Order {
    battle::Slot who;
    battle::Pick pick;
};

struct Begin {
    battle::Handicap handicap;
};
struct Expect {
    battle::Slot who;
    battle::MoveId move;
};
struct GiveReason {
    battle::Slot who;
    battle::Habit habit;
};
/// For the turn after this one.
struct Announce {
    battle::Slot who;
    battle::Pick pick;
};
/// `who` has counted `amount` inputs, the last of them by `target`, and makes `pick`.
struct Strike {
    battle::Slot who;
    int amount;
    std::optional<battle::Slot> target;
    std::vector<Order> order; ///< The party's picks so far.
    std::optional<battle::Pick> pick;
};
struct Spoil {
    battle::Slot who;
    battle::MoveId move;
};
/// Both sides' picks.
struct Resolve {
    std::vector<Order> order;
};
struct ShiftLevel {
    battle::Slot who;
    battle::Stat stat;
    int by;
};
struct Reveal {
    battle::Slot who;
};
struct CallOff {};

/// The others' fields have names that battle::forEachField() knows.
template <typename Record, typename Visit>
    requires std::is_same_v<std::remove_const_t<Record>, Begin>
void forEachField(Record& begin, const Visit& visit)
{
    visit(begin.handicap.damageToParty);
    visit(begin.handicap.partyCanDie);
    visit(begin.handicap.enemyHpShown);
    visit(begin.handicap.versus);
}

} // namespace deed

using Deed =
    std::variant<deed::Begin, deed::Expect, deed::GiveReason, deed::Announce, deed::Strike,
                 deed::Spoil, deed::Resolve, deed::ShiftLevel, deed::Reveal, deed::CallOff>;
using Deeds = std::vector<Deed>;

/// A battle that has been fought, or part of one.
struct Record {
    battle::Setup setup;
    Deeds deeds;
};

std::vector<deed::Order> ordersOf(const battle::Picks& picks);
battle::Picks picksOf(const std::vector<deed::Order>& orders);

/// Gives the turn's order for a Resolve, and otherwise nobody.
battle::Slots perform(const Deed& deed, battle::Battle& battle);

/// How many turns they begin. Under tempo each entity's counts.
int turnsIn(const Deeds& deeds);
/// Those that come before a turn, counted from 0.
Deeds deedsBefore(const Deeds& deeds, int turn);

} // namespace ratking::campaign
