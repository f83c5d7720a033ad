#pragma once

#include "ui/models/card_model.h"
#include "ui/models/moment.h"

namespace ratking::ui {

/// A row of the move list.
struct MoveCard {
    struct Stacks {
        int left = 0;
        int most = 0;
        bool operator==(const Stacks&) const = default;
    };

    QString name;
    int apCost = 0;
    std::optional<Stacks> stacks;
    std::optional<battle::PrimeType> primes;
    std::optional<battle::PrimeType> detonates;
    bool basic = false; ///< Everyone has it, and it has no cost, stack or tag to show.
    int placeOnPage = 0;
    int sharingLine = 1; ///< How many basic moves there are on its page.
    bool pickable = true;
    bool wouldDetonate = false;
    bool expected = false;  ///< The enemy has shown that it expects this.
    bool glancedAt = false; ///< It is being explained, though the cursor is elsewhere.
    Sentence description;
    QString flavour;
    Sentence caution; ///< Why it cannot be picked or would come to nothing, if that is so.

    bool operator==(const MoveCard&) const = default;
};

/// The moves of whoever is picking; empty when nobody is.
class MoveModel : public CardModel<MoveCard> {
    Q_OBJECT

public:
    using CardModel::CardModel;

    void show(const Moment& moment);
};

} // namespace ratking::ui
