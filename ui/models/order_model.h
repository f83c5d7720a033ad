#pragma once

#include "ui/models/card_model.h"
#include "ui/models/moment.h"

namespace ratking::ui {

/// A place in the turn's order, or under tempo one of the coming turns.
struct PlaceCard {
    struct Ousted {
        battle::Side side{};
        QString figure;
        bool operator==(const Ousted&) const = default;
    };

    /// Stays with a place as it moves: whose it is, and under tempo which of their turns.
    using Key = std::pair<battle::Slot, int>;

    Key key;
    battle::Slot slot{};
    battle::Side side{};
    QString name;
    QString letter; ///< What tells it from others with the same face.
    QString figure;
    bool acting = false;
    bool over = false; ///< It has had its place, or has fallen.
    bool aimedAt = false;
    bool threatened = false;
    std::optional<Ousted> ousted; ///< Whose turn this is but for the pick under the cursor.

    bool operator==(const PlaceCard&) const = default;
};

/// Who acts when, first to last.
class OrderModel : public CardModel<PlaceCard> {
    Q_OBJECT

public:
    using CardModel::CardModel;

    void show(const Moment& moment);
};

} // namespace ratking::ui
