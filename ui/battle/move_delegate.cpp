#include "ui/battle/move_delegate.h"

#include "ui/battle/badges.h"
#include "ui/battle/passage.h"
#include "ui/stage/prompt.h"
#include "ui/stage/screen.h"
#include "ui/text/term_words.h"

#include <QAbstractItemView>

namespace ratking::ui {
namespace {

constexpr int hotkeys = 9;
constexpr int mostDiamonds = 3;
constexpr qreal stacksWidth = 44;

/// The cursor: a paper arrow with a rim.
void paintArrow(QPainter& painter, const QRectF& box, const QColor& rim)
{
    painter.setPen(QPen(rim, 3, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.setBrush(theme::paper);
    const QRectF inner = box.adjusted(2, 1.5, -3, -1.5);
    painter.drawPolygon(QPolygonF({inner.topLeft() + QPointF(4, 0),
                                   inner.topRight() - QPointF(9, 0),
                                   {inner.right(), inner.center().y()},
                                   inner.bottomRight() - QPointF(9, 0),
                                   inner.bottomLeft()}));
}

void paintStacks(QPainter& painter, const QRectF& box, MoveCard::Stacks stacks, const QColor& ink)
{
    const bool counted = stacks.most > mostDiamonds;
    painter.setPen(QPen(ink, 1.2));
    for (int i = 0; i < (counted ? 1 : stacks.most); ++i) {
        const QPointF at(box.left() + 6 + i * 13, box.center().y());
        painter.setBrush(i < stacks.left ? QBrush(ink) : QBrush());
        painter.drawPolygon(QPolygonF({at + QPointF(0, -6), at + QPointF(4.5, 0),
                                       at + QPointF(0, 6), at + QPointF(-4.5, 0)}));
    }
    if (counted) {
        theme::paintLabel(painter, box.adjusted(15, 0, 0, 0), QString::number(stacks.left),
                          theme::figureFont(13, QFont::Bold), ink);
    }
}

/// A tag with its right edge torn, as if by the blast.
QPolygonF tornTag(const QRectF& box)
{
    QPolygonF shape({box.bottomLeft(), box.topLeft()});
    for (int tooth = 0; tooth <= 4; ++tooth)
        shape << QPointF(box.right() - (tooth % 2) * 5, box.top() + box.height() * tooth / 4);
    return shape;
}

} // namespace

MoveDelegate::MoveDelegate(QAbstractItemView* view) : QStyledItemDelegate(view), m_view(view) {}

void MoveDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                         const QModelIndex& index) const
{
    const auto card = cardAt<MoveCard>(index);
    const bool current = index == m_view->currentIndex();
    painter->save();
    const QRectF box = enterStageUnits(*painter, m_view, option.rect);
    if (current) {
        paintArrow(*painter, box, card.wouldDetonate ? colourOf(*card.detonates) : theme::party);
    } else if (card.glancedAt) {
        theme::paintSlip(*painter, box.adjusted(2, 1.5, -6, -1.5), theme::raised, theme::lamplight,
                         4);
    } else if (card.wouldDetonate) {
        const QColor glow = colourOf(*card.detonates);
        theme::paintSlip(*painter, box.adjusted(2, 1.5, -6, -1.5), theme::faded(glow, 0.25), glow,
                         4);
    } else {
        painter->fillRect(QRectF(box.left() + 12, box.bottom() - 1, box.width() - 24, 1),
                          theme::panel);
    }

    painter->setOpacity(card.pickable ? 1 : 0.45);
    const QColor ink = current ? theme::ink : theme::paper;
    if (card.placeOnPage < hotkeys) {
        prompt::paint(*painter, {box.left() + 12, box.top(), 16, box.height()},
                      prompt::forRow(card.placeOnPage), theme::figureFont(12, QFont::Bold),
                      current ? theme::ink : theme::quiet);
    }
    QRectF name = card.basic ? box.adjusted(currentLook().between(27, 33), 0, -3, 0)
                             : box.adjusted(31, 0, -16, 0);
    if (!card.basic) {
        // Large type leaves the tags their shapes alone; the description has the words.
        const qreal tagsWidth = currentLook().isEnlarged() ? 58 : 168;
        const qreal costWidth = currentLook().between(52, 78);
        const qreal tagsTall = std::min(box.height() - 10, 24.0);
        const QRectF tags(name.right() - tagsWidth, box.center().y() - tagsTall / 2, tagsWidth,
                          tagsTall);
        const QRectF stacks(tags.left() - stacksWidth, box.top(), stacksWidth, box.height());
        const QRectF cost(stacks.left() - costWidth - 7, box.top(), costWidth, box.height());
        name.setRight(cost.left() - 4);
        theme::paintLabel(*painter, cost, tr("%1 AP").arg(card.apCost),
                          theme::figureFont(13, QFont::Bold),
                          current ? theme::ink : theme::lamplight, Qt::AlignRight);
        if (card.stacks)
            paintStacks(*painter, stacks, *card.stacks, ink);
        paintTags(*painter, tags, card);
    }
    const bool warned = card.pickable && !card.caution.isEmpty();
    name.adjust(0, 0, (warned ? -17 : 0) + (card.expected ? -22 : 0), 0);
    qreal end =
        name.left() + theme::paintLabel(*painter, name, card.name, theme::titleFont(19), ink);
    if (card.expected) {
        paintIcon(*painter, "icons/expected", {end + 13, box.center().y()}, 21);
        end += 22;
    }
    if (warned)
        paintIcon(*painter, "icons/caution", {end + 10, box.center().y()}, 16);
    painter->restore();
}

void MoveDelegate::paintTags(QPainter& painter, const QRectF& box, const MoveCard& card)
{
    const bool both = card.primes && card.detonates;
    QRectF tag(box.topLeft(), QSizeF(both ? box.width() * 0.56 : box.width() - 22, box.height()));
    const auto letter = [&](battle::PrimeType type, const QString& text, const QColor& ink) {
        painter.fillRect(QRectF(tag.topLeft(), QSizeF(21, tag.height())).adjusted(1, 1, 0, -1),
                         theme::ink);
        paintIcon(painter, iconOf(type), {tag.left() + 11, tag.center().y()}, 16);
        if (!currentLook().isEnlarged())
            theme::paintLabel(painter, tag.adjusted(25, 0, -7, 0), text,
                              theme::figureFont(12, QFont::Bold), ink);
    };
    if (card.detonates) {
        painter.setPen(QPen(theme::ink, 1));
        painter.setBrush(colourOf(*card.detonates));
        painter.drawPolygon(tornTag(tag));
        letter(*card.detonates,
               both ? tr("detonates")
                    : tr("detonates %1").arg(terms::name(*card.detonates).plainText()),
               theme::ink);
        tag = QRectF(tag.topRight() + QPointF(3, 0), box.bottomRight());
    }
    if (card.primes) {
        painter.setPen(QPen(colourOf(*card.primes), 1));
        painter.setBrush(theme::ink);
        painter.drawRect(tag);
        letter(*card.primes,
               both ? tr("primes") : tr("primes %1").arg(terms::name(*card.primes).plainText()),
               colourOf(*card.primes));
    }
}

QSize MoveDelegate::sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const
{
    // A wrapping list view keeps room for its scroll bar, whether or not it shows.
    const int width =
        m_view->width() - m_view->style()->pixelMetric(QStyle::PM_ScrollBarExtent) - 1;
    const auto card = cardAt<MoveCard>(index);
    return {card.basic ? width / std::clamp(card.sharingLine, 2, 5) : width,
            m_view->height() / qRound(currentLook().between(5, 4))};
}

} // namespace ratking::ui
