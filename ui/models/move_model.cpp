#include "ui/models/move_model.h"

#include "ui/models/page_model.h"
#include "ui/text/move_words.h"

#include <span>

namespace ratking::ui {
namespace {

using namespace battle;

MoveCard moveCardFor(const MoveOption& option, const BattleWords& words, bool byTempo)
{
    const Move& move = words.rules()[option.move];
    MoveCard card{
        .name = words.nameOf(option.move),
        .apCost = option.apCost,
        .primes = move.primes,
        .detonates = move.detonates,
        .basic = (move.access == Access::Basic || move.access == Access::Granted || move.reshapes())
                 && move.apCost == 0 && !move.stacks && !move.primes && !move.detonates,
        .pickable = !option.refusal,
        .wouldDetonate = !option.prospect.detonates.empty(),
        .description = describe(move, words.rules(), words.words(), byTempo),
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
        const std::optional<Slot> actor = moment.menu->actor();
        for (const MoveOption& option : moment.menu->moves()) {
            cards.push_back(moveCardFor(option, moment.words, moment.board().tempo.has_value()));
            cards.back().expected =
                actor && std::ranges::count(moment.board()[*actor].expected, option.move) > 0;
        }
    }
    for (const PageCard& page : pagesOf(moment)) {
        const auto onPage = std::span(cards).subspan(page.firstRow, page.rows);
        const auto basics = static_cast<int>(std::ranges::count_if(onPage, &MoveCard::basic));
        int place = 0;
        for (MoveCard& card : onPage) {
            card.placeOnPage = place++;
            card.sharingLine = basics;
        }
    }
    if (moment.glance && moment.menu->stage() == Menu::Stage::Move)
        cards[moment.glance->moveCursor()].glancedAt = true;
    setCards(std::move(cards));
}

} // namespace ratking::ui
