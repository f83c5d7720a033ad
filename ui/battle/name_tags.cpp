#include "ui/battle/name_tags.h"

#include "ui/battle/badges.h"
#include "ui/battle/passage.h"

#include <QCoreApplication>
#include <QFontMetricsF>
#include <QPainter>

namespace ratking::ui {
namespace {

constexpr qreal nameHeight = 19;
constexpr qreal intentHeight = 19;

class NameTags {
    Q_DECLARE_TR_FUNCTIONS(NameTags)
};

void paintIntent(QPainter& painter, QPointF base, qreal room, const EntityCard::Plan& plan)
{
    const QFont font = theme::figureFont(12, QFont::DemiBold);
    const qreal face = plan.targetFigure.isEmpty() ? 0 : intentHeight + 4;
    const qreal width =
        std::min(room, QFontMetricsF(font).horizontalAdvance(plan.move) + 18 + face);
    const QRectF box(base.x() - width / 2, base.y() - intentHeight, width, intentHeight);
    theme::paintSlip(painter, box, theme::paper, theme::ink, 3);
    theme::paintLabel(painter, box.adjusted(8, 0, -face - 6, 0), plan.move, font, theme::ink);
    if (face > 0)
        paintFace(painter, box.adjusted(width - face, 0, 0, 0), plan.targetFigure, plan.targetSide);
}

/// Gives the height that it has taken.
qreal paintExpectations(QPainter& painter, QPointF base, const QStringList& moves)
{
    const QFont font = theme::figureFont(12, QFont::DemiBold);
    constexpr qreal widest = 128;
    qreal top = base.y() - intentHeight * static_cast<qreal>(moves.size());
    for (const QString& move : moves) {
        const qreal width = std::min(widest, QFontMetricsF(font).horizontalAdvance(move) + 34);
        const QRectF box(base.x() - width / 2, top, width, intentHeight);
        theme::paintSlip(painter, box, theme::ink, theme::thread, 3);
        paintIcon(painter, "icons/expected", {box.left() + 14, box.center().y()}, 16);
        theme::paintLabel(painter, box.adjusted(25, 0, -6, 0), move, font, theme::paper);
        top += intentHeight;
    }
    return intentHeight * static_cast<qreal>(moves.size());
}

void paintPrime(QPainter& painter, QPointF centre, qreal size, const EntityCard& card, qreal bob)
{
    if (card.wouldDetonate) {
        const QColor glow = colourOf(*card.wouldDetonate);
        painter.setPen(QPen(glow, 2.5, Qt::DotLine));
        painter.setBrush(theme::faded(theme::ink, 0.85));
        painter.drawEllipse(centre, size * (0.72 + 0.06 * bob), size * (0.72 + 0.06 * bob));
    }
    // A prime that an earlier pick has yet to leave is shown as well.
    paintIcon(painter, iconOf(card.wouldDetonate ? *card.wouldDetonate : card.prime->type), centre,
              size);
    if (!card.prime)
        return;
    const QRectF disc(centre + QPointF(size * 0.2, size * 0.05), QSizeF(15, 15));
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::ink);
    painter.drawEllipse(disc);
    theme::paintLabel(painter, disc, QString::number(card.prime->turnsLeft),
                      theme::figureFont(11, QFont::Bold), colourOf(card.prime->type),
                      Qt::AlignHCenter);
}

} // namespace

void paintNameTag(QPainter& painter, const Mark& mark, const EntityCard& card, const GlidingBar& hp)
{
    const bool up = card.life == battle::Life::Up;
    const bool chosen = card.aim == EntityCard::Aim::Chosen;
    const bool open = card.aim == EntityCard::Aim::Open && up;
    const QColor ground = chosen ? theme::paper : open ? theme::enemy : theme::ink;
    const QColor lettering = chosen || open ? theme::ink : up ? theme::enemy : theme::quiet;
    QRectF name(mark.tag.topLeft(), QSizeF(mark.tag.width(), nameHeight));
    theme::paintSlip(painter, name, ground,
                     card.wouldDetonate ? colourOf(*card.wouldDetonate) : theme::ink, 4);

    QString aside;
    if (!up)
        aside = NameTags::tr("down");
    else if (card.hp)
        aside = QString::number(card.hp->now);
    else if (card.wear)
        aside = EnumMap<battle::Wear, QString>{{NameTags::tr("fresh"), NameTags::tr("scuffed"),
                                                NameTags::tr("battered"),
                                                NameTags::tr("failing")}}[*card.wear];
    name.adjust(8, 0, -8, 0);
    const qreal used =
        theme::paintLabel(painter, name, aside, theme::figureFont(12, QFont::Bold),
                          chosen || open ? theme::ink : theme::paper, Qt::AlignRight);
    theme::paintLabel(painter, name.adjusted(0, 0, -used - 4, 0), card.name,
                      theme::figureFont(13, QFont::Bold), lettering);

    if (card.hp && up)
        hp.paint(painter, {mark.tag.left(), name.bottom(), mark.tag.width() - 4, 5},
                 theme::lamplight);
    const qreal badgesTop = nameHeight + (card.hp ? 5 : 1);
    paintBadges(painter, {mark.tag.left(), mark.tag.top() + badgesTop, mark.tag.width() - 4, 17},
                badgesOf(card), theme::ink);
}

void paintCrown(QPainter& painter, const Mark& mark, const EntityCard& card, qreal bob)
{
    QPointF base = mark.crown;
    if (card.plan && card.side == battle::Side::Enemies) {
        paintIntent(painter, base, mark.tag.width(), *card.plan);
        base.ry() -= intentHeight;
    }
    if (card.life == battle::Life::Up)
        base.ry() -= paintExpectations(painter, base, card.expected);

    // Where the figure is small there is no room overhead, so these stand beside it.
    const bool cramped = mark.body.height() < 110;
    const qreal size = cramped ? 24 : 34;
    if (cramped)
        base = {mark.body.center().x(), mark.body.bottom() - 14};
    const auto beside = [&](qreal side) {
        return base
               + QPointF(side * (cramped ? mark.tag.width() / 2 - 18 : size * 1.3), -size * 0.7);
    };
    if (card.prime || card.wouldDetonate)
        paintPrime(painter, beside(cramped ? 1 : 0) + QPointF(0, bob * 2), size, card, bob);
    if (card.threatened)
        paintIcon(painter, "icons/threatened", beside(1), size);
    if (card.aim == EntityCard::Aim::Chosen) {
        const bool taken = cramped || card.prime || card.wouldDetonate;
        paintIcon(painter, "icons/pointer", beside(taken ? -1 : 0) + QPointF(0, bob * 4), size);
    }
}

} // namespace ratking::ui
