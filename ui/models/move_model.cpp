#include "ui/models/move_model.h"

#include "ui/text/move_words.h"

namespace ratking::ui {
namespace {

using namespace battle;

MoveCard moveCardFor(const MoveOption& option, const BattleWords& words)
{
    const Move& move = words.rules()[option.move];
    MoveCard card{.name = words.nameOf(option.move),
                  .apCost = option.apCost,
                  .primes = move.primes,
                  .detonates = move.detonates,
                  .basic = (move.access == Access::Basic || move.access == Access::Granted)
                           && move.apCost == 0 && !move.stacks && !move.primes && !move.detonates,
                  .pickable = !option.refusal,
                  .wouldDetonate = !option.prospect.detonates.empty(),
                  .description = describe(move, words.rules(), words.words()),
                  .flavour = words.flavourOf(option.move),
                  .caution = cautionAbout(option.prospect, move)};
    if (option.stacks)
        card.stacks = {*option.stacks, *move.stacks};
    if (option.refusal)
        card.caution = MoveModel::tr("Cannot be picked. %1").arg(describe(*option.refusal, move));
    return card;
}

} // namespace

void MoveModel::show(const Moment& moment)
{
    std::vector<MoveCard> cards;
    if (moment.menu) {
        for (const MoveOption& option : moment.menu->moves())
            cards.push_back(moveCardFor(option, moment.words));
    }
    if (moment.glance)
        cards[moment.glance->moveCursor()].glancedAt = true;
    setCards(std::move(cards));
}

} // namespace ratking::ui
