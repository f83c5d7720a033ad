#pragma once

#include "core/base/diagnostic.h"
#include "core/battle/board.h"
#include "core/battle/luck.h"

namespace ratking::battle {

/// An entity as it enters a battle.
struct Combatant {
    Role role;
    Side side = Side::Party;
    bool boss = false;
    BaseStats base;
    std::vector<Orb> orbs; ///< At most maxOrbs.
    std::optional<int> startHp;
    std::optional<int> startAp;
    EnumMap<Stat, int> levels;
    std::vector<Status> statuses;    ///< As if inflicted, in this order, in the first turn.
    std::vector<PassiveId> passives; ///< Gear and innate ones: at most maxBrought.
    bool named = false;              ///< It can be talked to.
    bool countsInputs = false;
    Stone stone;
    bool splits = false; ///< One member at most.
    bool threadless = false;
};

/// A battle before its first turn. The party's combatants come first.
struct Setup {
    std::vector<Combatant> combatants;
    int startTurn = 1;
    bool practice = false;
    Luck luck = Luck::never();
    bool escapable = true; ///< A battle with a boss in it never is.
    bool byTempo = false;
    bool open = false; ///< No number is hidden from either side.

    std::vector<Role> roles() const;
};

/// A battle set up in a file, with what everyone picks in each turn.
struct Scenario {
    struct Order {
        Slot who;
        Pick pick;
        Location where;
    };

    std::string title;
    Setup setup;
    std::vector<std::vector<Order>> turns;
    std::vector<std::string> ids; ///< By slot: the combatants', and then the facets' that it names.
    Seed seed = 0;                ///< What its luck's dice are made from, if it has any.
};

/// An orb with all of its stacks.
Orb fullOrb(const Rulebook& rules, MoveId move);

Entity entityFor(const Combatant& combatant);
Combatant combatantFor(const Rulebook& rules, CreatureId creature, Side side);

/// Of one who has been summoned, or has split off.
const Role& newcomersRole(const Rulebook& rules, const Entity& newcomer);

/// Extends `roles`, which are by slot, to those who have been summoned or split off since.
void addSummonedRoles(std::vector<Role>& roles, const Rulebook& rules, const Board& board);

/// The board on which Battle::beginTurn() starts the first turn.
Board openingBoard(const Rulebook& rules, const Setup& setup);

} // namespace ratking::battle
