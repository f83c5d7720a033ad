#include "ui/models/page_model.h"

#include "core/battle/facet.h"

namespace ratking::ui {
namespace {

using namespace battle;

PageCard pageFor(const Moment& moment, FacetId facet)
{
    const Board& board = moment.board();
    const std::optional<Slot> slot = slotOf(board, facet);
    return {.name = moment.words.nameOf(facet),
            .figure = QString::fromStdString(moment.seen.rules()[facet].role.puppet),
            .inForm = board.splitter->form == facet,
            .apart = slot && !board[*slot].rejoined()};
}

} // namespace

std::vector<PageCard> pagesOf(const Moment& moment)
{
    if (!moment.menu || !moment.menu->actor())
        return {};
    const Slot actor = *moment.menu->actor();
    const bool splits = moment.board().splitter && moment.board().splitter->who == actor;

    std::vector<PageCard> pages{{moment.words.nameOf(actor), moment.figures[actor]}};
    std::optional<FacetId> lender;
    int row = 0;
    for (const MoveOption& option : moment.menu->moves()) {
        if (const auto facet = facetOf(moment.seen.rules(), option.move);
            splits && facet && facet != lender) {
            lender = facet;
            pages.emplace_back(pageFor(moment, *facet)).firstRow = row;
        }
        ++pages.back().rows;
        pages.back().open = pages.back().open || row == moment.menu->moveCursor();
        ++row;
    }
    return pages;
}

const PageCard& PageModel::beyondOpen(int pages) const
{
    const auto count = std::ssize(cards());
    const auto open = std::ranges::find_if(cards(), &PageCard::open) - cards().begin();
    return cards()[((open + pages) % count + count) % count];
}

} // namespace ratking::ui
