#include "core/battle/stone.h"

#include <iterator>
#include <utility>

namespace ratking::battle {

const Orb* stoneOf(const Rulebook& rules, const Entity& entity)
{
    const Orb* found =
        std::ranges::find_if(entity.orbs, [&](const Orb& orb) { return rules[orb.move].drafts; });
    return found == entity.orbs.end() ? nullptr : found;
}

bool needsDice(const Rulebook& rules, const Entity& entity, MoveId move)
{
    return rules[move].access == Access::Spell && !entity.orbFor(move) && stoneOf(rules, entity);
}

MoveId orbMoveFor(const Rulebook& rules, const Entity& entity, MoveId move)
{
    return needsDice(rules, entity, move) ? stoneOf(rules, entity)->move : move;
}

std::optional<Sigils> diceLeftBy(const Sigils& drafted, Sigils dice)
{
    for (const Sigil sigil : drafted) {
        bool taken = false;
        dice.eraseIf([&](Sigil die) { return die == sigil && !std::exchange(taken, true); });
        if (!taken)
            return std::nullopt;
    }
    return dice;
}

bool canDraft(const Rulebook& rules, const Stone& stone, MoveId spell)
{
    EnumMap<Sigil, std::int8_t> spare;
    for (const Sigil die : stone.dice)
        ++spare[die];
    for (const Sigil sigil : rules[spell].sigils) {
        if (spare[sigil] == 0)
            return false;
        --spare[sigil];
    }
    return !rules[spell].isWord() || std::ranges::count(stone.words, spell) > 0;
}

std::vector<MoveId> draftable(const Rulebook& rules, const Stone& stone)
{
    std::vector<MoveId> spells;
    std::ranges::copy_if(rules.stone.spells, std::back_inserter(spells),
                         [&](MoveId spell) { return canDraft(rules, stone, spell); });
    return spells;
}

std::vector<MoveId> movesAtHand(const Rulebook& rules, const Entity& entity)
{
    std::vector<MoveId> moves;
    for (const Orb& orb : entity.orbs) {
        if (rules[orb.move].drafts)
            std::ranges::copy(draftable(rules, entity.stone), std::back_inserter(moves));
        else
            moves.push_back(orb.move);
    }
    return moves;
}

} // namespace ratking::battle
