#pragma once

#include "ui/models/order_model.h"
#include "ui/stage/sticker.h"

#include <QStyledItemDelegate>

#include <map>

namespace ratking::ui {

/// Paints a place in the order as a face on a slip. The slips narrow so that all of them fit,
/// and when the order changes they hop over each other to their new places.
class OrderDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    explicit OrderDelegate(QAbstractItemView* view);

    void advance(qreal seconds);
    bool isShuffling() const { return m_shuffling; }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    struct Slip {
        std::optional<qreal> left; ///< Where it is shown, in stage units.
        PlaceCard card;            ///< As on the sticker.
        Sticker sticker;
    };

    const QAbstractItemView* m_view;
    mutable std::map<PlaceCard::Key, Slip> m_slips;
    bool m_shuffling = false;
};

} // namespace ratking::ui
