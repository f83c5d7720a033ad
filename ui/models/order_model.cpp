#include "ui/models/order_model.h"

#include "core/battle/forecast.h"
#include "core/battle/tempo.h"

namespace ratking::ui {
namespace {

using namespace battle;

/// A scenario may tell its enemies apart itself, as "Rat 1" and "Rat 2".
QString markOf(const BattleWords& words, Slot slot)
{
    if (QString letter = words.letterOf(slot); !letter.isEmpty())
        return letter;
    const QString lastWord = words.nameOf(slot).section(u' ', 1).section(u' ', -1);
    return lastWord.size() <= 2 ? lastWord : QString();
}

PlaceCard placeCardFor(const Moment& moment, Slot slot)
{
    const Menu* menu = moment.menu;
    return {.key = {slot, 0},
            .slot = slot,
            .side = moment.board()[slot].side,
            .name = moment.words.nameOf(slot),
            .letter = markOf(moment.words, slot),
            .figure = moment.figures[slot],
            .aimedAt = menu && menu->stage() == Menu::Stage::Target
                       && menu->targets()[menu->targetCursor()].target == slot,
            .threatened = moment.threatens(slot)};
}

std::vector<PlaceCard> placesInTurn(const Moment& moment)
{
    std::vector<PlaceCard> cards;
    for (const Slot slot : moment.order) {
        PlaceCard& card = cards.emplace_back(placeCardFor(moment, slot));
        card.acting = moment.actor == slot;
        card.over = (moment.acted[slot] && !card.acting) || !moment.board()[slot].up();
    }
    return cards;
}

/// The place of somebody whom the pick under the cursor has yet to bring on.
PlaceCard newcomersCard(const Moment& moment, const Entity& newcomer)
{
    const Role& role = newcomersRole(moment.seen.rules(), newcomer);
    return {.slot = *moment.board().tempo->actor,
            .side = newcomer.side,
            .name = moment.words.words().text(role.nameKey),
            .figure = QString::fromStdString(role.puppet)};
}

/// The turn under way, and those to come as the pick under the cursor would leave them.
std::vector<PlaceCard> comingTurns(const Moment& moment)
{
    const Rulebook& rules = moment.seen.rules();
    const Board& board = moment.board();
    std::vector<PlaceCard> cards{placeCardFor(moment, *board.tempo->actor)};
    cards.front().acting = true;
    SlotMap<int> turns = board.tempo->turnsBegun;
    cards.front().key.second = turns[cards.front().slot];
    if (board.result != Result::Ongoing)
        return cards;

    const Board after =
        moment.menu ? boardAfter(moment.seen, picksWithCursor(*moment.menu)) : board;
    const std::vector<Slot> standing = comingActors(rules, board);
    for (const Slot slot :
         after.result == Result::Ongoing ? comingActors(rules, after) : standing) {
        const std::size_t place = cards.size() - 1;
        const bool known = indexOf(slot) < board.entities.size();
        cards.push_back(known ? placeCardFor(moment, slot) : newcomersCard(moment, after[slot]));
        cards.back().key = {slot, ++turns[slot]};
        if (place < standing.size() && standing[place] != slot)
            cards.back().ousted = {board[standing[place]].side, moment.figures[standing[place]]};
    }
    return cards;
}

} // namespace

void OrderModel::show(const Moment& moment)
{
    setCards(moment.board().tempo ? comingTurns(moment) : placesInTurn(moment));
}

} // namespace ratking::ui
