#pragma once

#include "core/battle/terms.h"

#include <string>
#include <vector>

namespace ratking::battle {

struct BaseStats {
    int hp = 1;
    int ap = 1;
    EnumMap<Stat, int> stats{{1, 1, 1}};

    bool operator==(const BaseStats&) const = default;
};

/// Who stands in a slot. The board knows only numbers; names and figures are looked up from this.
struct Role {
    std::string id;      ///< "wren", "duster", or whatever a scenario calls it.
    std::string nameKey; ///< The name's key in the content's texts; if empty, the id is the name.
    std::string puppet;  ///< Empty if a scenario gives none.
    Side side = Side::Party; ///< Where it starts: Setup::roles() fills this in.
};

/// Someone whom a move can summon.
struct Creature {
    Role role;
    BaseStats base;
    std::vector<MoveId> moves;
    std::vector<PassiveId> passives;
    bool threadless = false;
};

} // namespace ratking::battle
