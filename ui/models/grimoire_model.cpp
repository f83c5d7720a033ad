#include "ui/models/grimoire_model.h"

#include "ui/text/move_words.h"

namespace ratking::ui {

void GrimoireModel::show(const campaign::Grimoire& grimoire, const BattleWords& words)
{
    const battle::Rulebook& rules = words.rules();
    std::vector<SpellCard> cards;
    for (const battle::MoveId id : rules.stone.spells) {
        if (const battle::Move& spell = rules[id]; grimoire.contains(spell.id))
            cards.push_back({words.nameOf(id), spell.sigils, spell.apCost,
                             describe(spell, rules, words.words()), words.flavourOf(id)});
    }
    std::ranges::stable_partition(
        cards, [](const SpellCard& card) { return card.sigils.size() > battle::openSockets; });
    setCards(std::move(cards));
}

} // namespace ratking::ui
