#include "ui/battle/badges.h"

#include "ui/battle/passage.h"
#include "ui/battle/sigil_dice.h"
#include "ui/stage/art.h"
#include "ui/text/term_words.h"

#include <QCoreApplication>
#include <QFontMetricsF>
#include <QPainter>

namespace ratking::ui {
namespace {

using namespace battle;

class Badges {
    Q_DECLARE_TR_FUNCTIONS(Badges)
};

Badge named(const QString& icon, const QString& name, const QString& figure, const QColor& colour)
{
    const QString full =
        Badges::tr("%1 %2", "a name, then a level or turns left").arg(name, figure);
    return {icon, figure, full.trimmed(), colour};
}

Badge levelBadge(const QString& icon, const QString& name, int level)
{
    return named(icon, name, terms::signedNumber(level).plainText(),
                 level > 0 ? theme::party : theme::enemy);
}

Badge passiveBadge(const EntityCard::Bearing& passive)
{
    const QString icon = passive.trait     ? QString::fromUtf8(nameOf(*passive.trait))
                         : passive.innate  ? "innate"
                         : passive.harmful ? "harmful_mark"
                                           : "helpful_mark";
    if (passive.usesLeft)
        return named("icons/" + icon, passive.name,
                     Badges::tr("×%1", "uses left").arg(*passive.usesLeft), theme::lamplight);
    return named("icons/" + icon, passive.name,
                 passive.turnsLeft > 0 ? QString::number(passive.turnsLeft) : QString(),
                 passive.harmful ? theme::enemy : theme::paper);
}

/// What is under way, and what has come to light.
QList<Badge> standingOf(const EntityCard& card)
{
    QList<Badge> badges;
    if (!card.charging.isEmpty())
        badges << named("icons/charging", card.charging, {}, theme::lamplight);
    if (card.leaving)
        badges << named("icons/speed", Badges::tr("leaving"), {}, theme::paper);
    for (const EntityCard::Bearing& passive : card.passives)
        badges << passiveBadge(passive);
    if (card.phase > 1)
        badges << named("icons/announced", Badges::tr("phase"), QString::number(card.phase),
                        theme::paper);
    if (card.revealed) {
        const QString numbers = Badges::tr("%1/%2", "attack and defense")
                                    .arg(card.revealed->first)
                                    .arg(card.revealed->second);
        badges << named("icons/revealed", Badges::tr("ATK/DEF"), numbers, theme::lamplight);
    }
    return badges;
}

QFont chipFont(qreal height)
{
    return theme::figureFont(qRound(height * 0.66), QFont::Bold);
}

qreal chipWidth(const QString& text, qreal height)
{
    const qreal words = QFontMetricsF(chipFont(height)).horizontalAdvance(text);
    return height * 1.25 + (text.isEmpty() ? 0 : words + height * 0.25);
}

qreal rowWidth(const QList<Badge>& badges, QString Badge::*text, qreal height)
{
    qreal width = 0;
    for (const Badge& badge : badges)
        width += chipWidth(badge.*text, height);
    return width;
}

} // namespace

QString iconOf(PrimeType type)
{
    return "icons/prime_" + QString::fromUtf8(nameOf(type));
}

QString iconOf(Status status)
{
    return "icons/" + QString::fromUtf8(nameOf(status));
}

QString iconOf(Stat stat)
{
    return "icons/" + QString::fromUtf8(nameOf(stat));
}

void paintIcon(QPainter& painter, const QString& icon, QPointF centre, qreal size)
{
    art::paint(painter, icon, {centre - QPointF(size, size) / 2, QSizeF(size, size)});
}

void paintFace(QPainter& painter, const QRectF& box, const QString& figure, Side side)
{
    const qreal slant = box.height() * 0.14;
    theme::paintSlip(painter, box, colourOf(side), Qt::transparent, slant);
    const qreal size = std::min(box.height(), box.width() - slant / 2);
    paintIcon(painter, "faces/" + figure, {box.center().x(), box.bottom() - size / 2}, size);
}

QList<Badge> badgesOf(const EntityCard& card)
{
    QList<Badge> badges;
    if (card.life == Life::Dead)
        return badges;
    if (card.prime) {
        badges << named(iconOf(card.prime->type), terms::name(card.prime->type).plainText(),
                        QString::number(card.prime->turnsLeft), colourOf(card.prime->type));
    }
    for (const Status status : allOf<Status>()) {
        if (const std::optional<int> turns = card.statuses[status]) {
            badges << named(iconOf(status), terms::name(status).plainText(),
                            *turns > 0 ? QString::number(*turns) : QString(), theme::paper);
        }
    }
    for (const Stat stat : allOf<Stat>()) {
        if (card.levels[stat] != 0)
            badges << levelBadge(iconOf(stat), terms::abbreviation(stat), card.levels[stat]);
    }
    if (card.priority != 0)
        badges << levelBadge("icons/priority", Badges::tr("priority"), card.priority);
    if (card.form)
        badges << named("faces/" + card.form->second, Badges::tr("as %1").arg(card.form->first), {},
                        theme::lamplight);
    if (card.guarding)
        badges << named("icons/guard", Badges::tr("guarding"), {}, theme::paper);
    if (card.linked)
        badges << named("icons/link", Badges::tr("linked"), {}, theme::paper);
    for (const Sigil die : card.dice)
        badges << Badge{iconOf(die), {}, {}, theme::paper};
    return badges + standingOf(card);
}

void paintBadges(QPainter& painter, const QRectF& box, const QList<Badge>& badges,
                 const QColor& ground)
{
    const bool roomy = rowWidth(badges, &Badge::full, box.height()) <= box.width();
    const auto text = roomy ? &Badge::full : &Badge::brief;
    const qreal needed = std::max(rowWidth(badges, text, box.height()), box.width());
    const qreal height = std::floor(box.height() * box.width() / needed);

    QRectF chip(box.left(), box.bottom() - height, 0, height);
    for (const Badge& badge : badges) {
        chip.setWidth(chipWidth(badge.*text, height));
        theme::paintSlip(painter, chip.adjusted(0, 0, 1, 0), ground, Qt::transparent, 3);
        paintIcon(painter, badge.icon, {chip.left() + height * 0.65, chip.center().y()},
                  height - 1);
        theme::paintLabel(painter, chip.adjusted(height * 1.22, 0, 0, 0), badge.*text,
                          chipFont(height), badge.colour);
        chip.moveLeft(chip.right());
    }
}

} // namespace ratking::ui
