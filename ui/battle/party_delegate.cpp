#include "ui/battle/party_delegate.h"

#include "ui/battle/badges.h"
#include "ui/battle/passage.h"
#include "ui/stage/screen.h"

#include <QAbstractItemView>

namespace ratking::ui {

/// Where the parts of a panel lie, from its top left corner.
struct PartyDelegate::Layout {
    QRectF face;
    QRectF name;
    QRectF plan;
    QRectF hp;
    QRectF ap;
    QRectF badges;
    int nameSize;
    int textSize;

    qreal figuresWidth() const { return textSize * 4.8; }
    QRectF barIn(const QRectF& row) const { return row.adjusted(24, 3, -figuresWidth() - 4, -3); }

    static Layout of(const QSizeF& panel)
    {
        const qreal right = panel.width() - 14;
        if (panel.height() > 80) {
            return {{8, 6, 92, 84},
                    {108, 7, 96, 22},
                    {204, 7, right - 204, 22},
                    {106, 31, right - 108, 18},
                    {104, 50, right - 106, 16},
                    {100, 71, right - 104, 19},
                    23,
                    14};
        }
        if (panel.height() < 42) {
            const qreal top = (panel.height() - 30) / 2;
            return {{6, 1, 38, panel.height() - 2},
                    {50, top, 66, 15},
                    {50, top + 15, 166, 14},
                    {118, top + 1, 150, 14},
                    {276, top + 1, right - 274, 14},
                    {220, top + 16, right - 220, 13},
                    15,
                    11};
        }
        const qreal top = (panel.height() - 46) / 2;
        return {{6, top + 2, 50, 42},
                {62, top + 4, 72, 20},
                {62, top + 29, 166, 16},
                {138, top + 1, right - 138, 15},
                {136, top + 15, right - 136, 13},
                {232, top + 29, right - 232, 16},
                18,
                12};
    }
};

PartyDelegate::PartyDelegate(const Gauges& gauges, QAbstractItemView* view)
    : QStyledItemDelegate(view),
      m_gauges(gauges),
      m_view(view)
{
}

void PartyDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const
{
    const auto card = cardAt<EntityCard>(index);
    painter->save();
    const QRectF box = enterStageUnits(*painter, m_view, option.rect).adjusted(1, 2, -1, -2);
    painter->translate(box.topLeft());
    const Layout layout = Layout::of(box.size());

    // Only the bars glide, so the rest is kept until the card changes.
    const GlidingBar& hp = m_gauges.hp(card.slot);
    const bool low = hp.share() < 0.25;
    Panel& panel = m_panels[card.slot];
    if (const std::tuple shown(card, low, QLocale()); std::exchange(panel.shown, shown) != shown)
        panel.sticker.forget();
    panel.sticker.paint(*painter, QRectF({}, box.size()) + (QMarginsF() + 2),
                        [&](QPainter& own) { paintPanel(own, box.size(), card, low); });
    hp.paint(*painter, layout.barIn(layout.hp), low ? theme::enemy : theme::party);
    m_gauges.ap(card.slot).paint(*painter, layout.barIn(layout.ap), theme::lamplight,
                                 static_cast<qreal>(card.apToSpend) / std::max(card.ap.most, 1));
    painter->restore();
}

void PartyDelegate::paintPanel(QPainter& painter, const QSizeF& size, const EntityCard& card,
                               bool low)
{
    const Layout layout = Layout::of(size);
    const QColor outline = card.aim == EntityCard::Aim::Chosen ? theme::paper
                           : card.wouldDetonate                ? colourOf(*card.wouldDetonate)
                           : card.aim == EntityCard::Aim::Open ? theme::rim
                                                               : QColor(Qt::transparent);
    const QColor deep = card.side == battle::Side::Party ? theme::partyDeep : theme::leather;
    theme::paintSlip(painter, {{}, size}, card.acting ? deep : theme::panel, outline, 7);
    const bool up = card.life == battle::Life::Up;
    painter.setOpacity(up ? 1 : 0.4);
    paintFace(painter, layout.face, card.figure, card.side);
    painter.setOpacity(1);
    if (card.threatened)
        paintIcon(painter, "icons/threatened", layout.face.bottomRight() - QPointF(13, 11), 22);

    theme::paintLabel(painter, layout.name.adjusted(0, 0, -5, 0), card.name.toUpper(),
                      theme::titleFont(layout.nameSize), up ? theme::paper : theme::quiet);
    paintFigures(painter, layout, card, low);
    paintPlan(painter, layout, card);
    paintBadges(painter, layout.badges, badgesOf(card), card.acting ? theme::panel : theme::raised);
}

void PartyDelegate::paintFigures(QPainter& painter, const Layout& layout, const EntityCard& card,
                                 bool low)
{
    const QFont font = theme::figureFont(layout.textSize, QFont::Bold);
    const auto row = [&](const QRectF& box, const QString& label, const EntityCard::Gauge& gauge,
                         const QColor& colour) {
        theme::paintLabel(painter, {box.topLeft(), QSizeF(24, box.height())}, label,
                          theme::figureFont(11, QFont::Bold), theme::quiet);
        theme::paintLabel(painter, box.adjusted(box.width() - layout.figuresWidth(), 0, 0, 0),
                          tr("%1/%2").arg(gauge.now).arg(gauge.most), font, colour, Qt::AlignRight);
    };
    row(layout.hp, tr("HP"), card.hp.value_or(EntityCard::Gauge{}),
        low ? theme::enemy : theme::paper);
    row(layout.ap, tr("AP"), card.ap, theme::lamplight);
}

void PartyDelegate::paintPlan(QPainter& painter, const Layout& layout, const EntityCard& card)
{
    QRectF box = layout.plan;
    const QFont font = theme::figureFont(layout.textSize, QFont::DemiBold);
    if (card.life != battle::Life::Up) {
        theme::paintLabel(painter, box, card.life == battle::Life::Down ? tr("Down") : tr("Dead"),
                          font, theme::enemy);
    } else if (card.plan) {
        if (!card.plan->caution.isEmpty()) {
            paintIcon(painter, "icons/caution", {box.left() + 8, box.center().y()}, 16);
            box.setLeft(box.left() + 20);
        }
        theme::paintLabel(painter, box, card.plan->label.plainText(), font, theme::paper);
    } else if (card.picking) {
        theme::paintLabel(painter, box, tr("Your move"), font, theme::lamplight);
    }
}

QSize PartyDelegate::sizeHint(const QStyleOptionViewItem& /*option*/,
                              const QModelIndex& index) const
{
    const QSize room = m_view->viewport()->size();
    return {room.width(), room.height() / std::max(index.model()->rowCount(), 2)};
}

} // namespace ratking::ui
