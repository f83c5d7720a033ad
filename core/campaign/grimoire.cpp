#include "core/campaign/grimoire.h"

namespace ratking::campaign {

battle::Stone stoneFrom(const Grimoire& grimoire, const battle::Rulebook& rules)
{
    battle::Stone stone;
    for (const battle::MoveId spell : rules.stone.spells) {
        if (rules[spell].isWord() && grimoire.contains(rules[spell].id))
            stone.words.push_back(spell);
    }
    return stone;
}

Grimoire withSpellsCast(Grimoire grimoire, const battle::Rulebook& rules,
                        const battle::Ledger& ledger, const std::vector<battle::Role>& roles)
{
    for (const battle::Entry& entry : ledger) {
        const auto* used = entry.as<battle::event::MoveUsed>();
        if (used && rules[used->move].access == battle::Access::Spell
            && roles[indexOf(used->who)].side == battle::Side::Party)
            grimoire.insert(rules[used->move].id);
    }
    return grimoire;
}

} // namespace ratking::campaign
