#include "ui/battle/order_delegate.h"

#include "ui/battle/badges.h"
#include "ui/battle/passage.h"
#include "ui/stage/screen.h"

#include <QAbstractItemView>

#include <cmath>

namespace ratking::ui {
namespace {

constexpr qreal widestPlace = 58;
constexpr qreal actorsExtra = 18;

/// It hangs under the slip that has taken its place, struck out.
void paintOusted(QPainter& painter, const QRectF& slip, const PlaceCard::Ousted& ousted)
{
    const QRectF box(slip.left() + 5, slip.bottom() + 5, 28, 21);
    theme::paintSlip(painter, box.adjusted(-2, -2, 2, 2), theme::ink, Qt::transparent, 3);
    paintFace(painter, box, ousted.figure, ousted.side);
    theme::paintSlip(painter, box, theme::faded(theme::ink, 0.35), Qt::transparent, 3);
    painter.setPen(QPen(theme::paper, 1.5));
    painter.drawLine(box.bottomLeft(), box.topRight());
}

void paintPlace(QPainter& painter, const QRectF& slip, const PlaceCard& card)
{
    const QColor rim = card.acting || card.aimedAt ? theme::paper
                       : card.ousted               ? theme::lamplight
                       : card.threatened           ? theme::thread
                                                   : theme::ink;
    theme::paintSlip(painter, slip.adjusted(-2, -2, 2, 2), rim, Qt::transparent,
                     slip.height() * 0.15);
    paintFace(painter, slip, card.figure, card.side);
    if (card.over) {
        theme::paintSlip(painter, slip, theme::faded(theme::ink, 0.65), Qt::transparent,
                         slip.height() * 0.14);
    }
    if (!card.letter.isEmpty()) {
        const QRectF disc(slip.right() - 17, slip.bottom() - 10, 16, 16);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::ink);
        painter.drawEllipse(disc);
        theme::paintLabel(painter, disc, card.letter, theme::figureFont(11, QFont::Bold),
                          colourOf(card.side), Qt::AlignHCenter);
    }
    if (card.ousted)
        paintOusted(painter, slip, *card.ousted);
    if (card.threatened)
        paintIcon(painter, "icons/threatened", slip.bottomLeft() + QPointF(11, 0), 22);
}

} // namespace

OrderDelegate::OrderDelegate(QAbstractItemView* view) : QStyledItemDelegate(view), m_view(view) {}

void OrderDelegate::advance(qreal seconds)
{
    constexpr qreal briskness = 9;
    const bool wasShuffling = std::exchange(m_shuffling, false);
    std::vector<PlaceCard::Key> keys;
    for (int row = 0; row < m_view->model()->rowCount(); ++row) {
        const QModelIndex index = m_view->model()->index(row, 0);
        const qreal place = m_view->visualRect(index).left() / stageScale(m_view);
        std::optional<qreal>& left = m_slips[keys.emplace_back(cardAt<PlaceCard>(index).key)].left;
        const qreal behind = (left.value_or(place) - place) * std::exp(-briskness * seconds);
        const bool moving = std::abs(behind) > 0.5 && !currentLook().reducedMotion;
        left = moving ? place + behind : place;
        m_shuffling = m_shuffling || moving;
    }
    std::erase_if(m_slips,
                  [&](const auto& slip) { return std::ranges::count(keys, slip.first) == 0; });
    if (wasShuffling || m_shuffling)
        m_view->viewport()->update();
}

void OrderDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const
{
    const auto card = cardAt<PlaceCard>(index);
    painter->save();
    const QRectF place = enterStageUnits(*painter, m_view, option.rect);
    QRectF slip(place.left() + 2, place.top() + 7, place.width() - 4, 0);
    slip.setHeight(std::min(slip.width() * 0.95, card.acting ? 60.0 : 43.0));
    if (index.row() + 1 < index.model()->rowCount())
        painter->fillRect(QRectF(place.right() - 6, place.top() + 24, 12, 1.5), theme::quiet);

    Slip& shown = m_slips[card.key];
    if (std::exchange(shown.card, card) != card)
        shown.sticker.forget();
    const qreal behind = shown.left.value_or(place.left()) - place.left();
    // One that is moving up the order passes in front of the others, a little lower.
    painter->translate(behind, std::clamp((behind - actorsExtra) / 3, 0.0, 20.0));
    shown.sticker.paint(*painter, slip.adjusted(-3, -3, 3, card.ousted ? 29 : 12),
                        [&](QPainter& own) { paintPlace(own, slip, card); });
    painter->restore();
}

QSize OrderDelegate::sizeHint(const QStyleOptionViewItem& /*option*/,
                              const QModelIndex& index) const
{
    const qreal scale = stageScale(m_view);
    const qreal share = (m_view->width() / scale - actorsExtra) / index.model()->rowCount();
    const qreal extra = cardAt<PlaceCard>(index).acting ? actorsExtra : 0;
    return {static_cast<int>((std::min(widestPlace, share) + extra) * scale), m_view->height()};
}

} // namespace ratking::ui
