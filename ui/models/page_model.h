#pragma once

#include "ui/models/card_model.h"
#include "ui/models/moment.h"

namespace ratking::ui {

/// A page of the move list: a member's own moves, or those that one of her facets lends her.
struct PageCard {
    QString name;
    QString figure;
    int firstRow = 0; ///< Among the menu's moves.
    int rows = 0;
    bool open = false; ///< The cursor is on it.
    bool inForm = false;
    bool apart = false;

    bool operator==(const PageCard&) const = default;
};

/// The pages of whoever is picking: one, unless she can split. None while nobody is picking.
std::vector<PageCard> pagesOf(const Moment& moment);

/// The same as a list, for the tabs.
class PageModel : public CardModel<PageCard> {
    Q_OBJECT

public:
    using CardModel::CardModel;

    void show(const Moment& moment) { setCards(pagesOf(moment)); }
    /// The page that is `pages` on from the open one, wrapping. There must be a page.
    const PageCard& beyondOpen(int pages) const;
};

} // namespace ratking::ui
