#include "ui/party/kit_delegate.h"

#include "ui/battle/badges.h"
#include "ui/battle/passage.h"
#include "ui/party/kit_model.h"
#include "ui/stage/theme.h"

#include <QPainter>
#include <QtMath>

namespace ratking::ui {
namespace {

using Accent = KitCard::Accent;

constexpr qreal slipSlant = 5;

void paintGround(QPainter& painter, const QRectF& slip, const KitCard& card, bool current)
{
    if (card.accent == Accent::Lifted) {
        theme::paintSlip(painter, slip, theme::lamplight, current ? theme::paper : theme::lamplight,
                         slipSlant);
    } else if (current) {
        theme::paintSlip(painter, slip.translated(3, 0), theme::party, Qt::transparent, slipSlant);
        theme::paintSlip(painter, slip.adjusted(0, 0, -2, 0), theme::paper, Qt::transparent,
                         slipSlant);
    } else if (card.isEmpty()) {
        painter.setPen(QPen(theme::rim, 1, Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawPolygon(theme::slip(slip, slipSlant));
    } else if (card.kind == KitCard::Kind::Member) {
        theme::paintSlip(painter, slip, card.benched ? theme::raised : theme::partyDeep,
                         Qt::transparent, slipSlant);
    } else if (card.accent == Accent::Partner) {
        theme::paintSlip(painter, slip, theme::raised, theme::lamplight, slipSlant);
    } else {
        theme::paintSlip(painter, slip, theme::panel, Qt::transparent, slipSlant);
    }
}

void paintStackPips(QPainter& painter, QPointF at, KitCard::Stacks stacks, const QColor& ink)
{
    constexpr int mostPips = 4;
    const bool counted = stacks.most > mostPips;
    painter.setPen(QPen(ink, 1));
    for (int pip = 0; pip < (counted ? 1 : stacks.most); ++pip, at.rx() += 9) {
        painter.setBrush(pip < stacks.left ? QBrush(ink) : QBrush());
        painter.drawPolygon(QPolygonF({{0, -4}, {3, 0}, {0, 4}, {-3, 0}}).translated(at));
    }
    if (counted)
        theme::paintLabel(painter, {at - QPointF(3, 6), QSizeF(36, 12)},
                          QStringLiteral("%1/%2").arg(stacks.left).arg(stacks.most),
                          theme::figureFont(11, QFont::Bold), ink);
}

/// Paints what stands at the slip's two ends, and gives the room that is left for words.
QRectF paintEmblems(QPainter& painter, const QRectF& slip, const KitCard& card)
{
    QRectF words = slip.adjusted(11, 0, -8, 0);
    if (card.kind == KitCard::Kind::Member) {
        paintFace(painter, {slip.topLeft(), QSizeF(40, slip.height())}, card.face,
                  battle::Side::Party);
        words.setLeft(slip.left() + 47);
    } else if (card.kind != KitCard::Kind::Orb && !card.isEmpty()) {
        paintIcon(painter, card.kind == KitCard::Kind::Gear ? "icons/gear" : "icons/loadout",
                  {slip.left() + 19, slip.center().y()}, 22);
        words.setLeft(slip.left() + 35);
    }
    if (card.primes) {
        paintPrimerMark(painter, {words.right() - 10, slip.center().y()}, *card.primes);
        words.setRight(words.right() - 22);
    }
    if (card.detonates) {
        paintDetonatorMark(painter, {words.right() - 11, slip.center().y()}, *card.detonates);
        words.setRight(words.right() - 24);
    }
    return words;
}

} // namespace

void KitDelegate::paintItem(QPainter& painter, const QRectF& row, const QModelIndex& index,
                            bool current) const
{
    const auto card = index.data(KitModel::CardRole).value<KitCard>();
    if (card.kind == KitCard::Kind::Gap)
        return;
    const QRectF slip = row.adjusted(1, 2, -4, -2);
    painter.setOpacity(card.accent == Accent::Idle && !current ? 0.35 : 1);
    paintGround(painter, slip, card, current);
    const QRectF words = paintEmblems(painter, slip, card);

    const bool onPaper = current || card.accent == Accent::Lifted;
    const QColor ink = onPaper ? theme::ink : theme::paper;
    if (card.isEmpty()) {
        theme::paintLabel(painter, words, card.name, theme::speechFont(16, true),
                          onPaper ? theme::ink : theme::quiet);
    } else if (card.note.isEmpty()) {
        theme::paintLabel(painter, words, card.name, theme::titleFont(16), ink);
    } else {
        const qreal noteHeight = currentLook().between(14, 24);
        theme::paintLabel(painter, words.adjusted(0, 2, 0, -noteHeight), card.name,
                          theme::titleFont(16), ink);
        const QRectF foot =
            words.adjusted(0, words.height() - noteHeight - 1, card.stacks.most > 0 ? -44 : 0, -2);
        const qreal used =
            theme::paintLabel(painter, foot, card.note, theme::figureFont(11, QFont::Bold),
                              onPaper ? theme::leather : theme::lamplight);
        paintStackPips(painter, {foot.left() + used + 10, foot.center().y()}, card.stacks, ink);
    }
}

void paintPrimerMark(QPainter& painter, const QPointF& centre, battle::PrimeType type)
{
    painter.setPen(QPen(colourOf(type), 1.2));
    painter.setBrush(theme::ink);
    painter.drawEllipse(centre, 9.5, 9.5);
    paintIcon(painter, iconOf(type), centre, 14);
}

void paintDetonatorMark(QPainter& painter, const QPointF& centre, battle::PrimeType type)
{
    constexpr int corners = 20;
    QPolygonF burst;
    for (int corner = 0; corner < corners; ++corner) {
        const qreal angle = 2 * M_PI * corner / corners;
        burst << centre
                     + (corner % 2 == 0 ? 12.5 : 8.8) * QPointF(std::sin(angle), std::cos(angle));
    }
    painter.setPen(QPen(theme::ink, 0.8));
    painter.setBrush(colourOf(type));
    painter.drawPolygon(burst);
    painter.setBrush(theme::ink);
    painter.drawEllipse(centre, 7, 7);
    paintIcon(painter, iconOf(type), centre, 12);
}

} // namespace ratking::ui
