#include "ui/battle/ribbons.h"

#include "ui/battle/badges.h"
#include "ui/battle/passage.h"
#include "ui/text/term_words.h"

#include <QCoreApplication>
#include <QPainter>

namespace ratking::ui {
namespace {

class Ribbons {
    Q_DECLARE_TR_FUNCTIONS(Ribbons)
};

/// Gives the top of the next one.
qreal paintRibbon(QPainter& painter, qreal top, const Passage& words, const QString& icon,
                  const QColor& rim)
{
    const qreal margin = icon.isEmpty() ? 18 : 48;
    const QRectF box(QPointF(30, top), words.size() + QSizeF(margin + 18, 14));
    theme::paintSlip(painter, box, theme::faded(theme::ink, 0.94), rim, 6);
    if (!icon.isEmpty())
        paintIcon(painter, icon, {box.left() + 27, box.center().y()}, 28);
    words.paint(painter, box.topLeft() + QPointF(margin, 7));
    return box.bottom() + 6;
}

/// The weather, and each side's hazards.
qreal paintField(QPainter& painter, qreal top, const Moment& moment)
{
    const auto paintAll = [&](const battle::Holdings& all, const QString& pattern,
                              const QString& icon) {
        QList<Sentence> names;
        for (const battle::Held& held : all) {
            const Sentence name = moment.words.mention(held.passive);
            names << (held.turnsLeft == 0 ? name
                                          : Sentence::fill(Ribbons::tr("%1 (%2)", "turns left"),
                                                           {name, terms::number(held.turnsLeft)}));
        }
        if (!names.isEmpty())
            top = paintRibbon(painter, top,
                              {Sentence::fill(pattern, {Sentence::join(names, ", ")}),
                               theme::figureFont(14), 420},
                              icon, theme::rim);
    };
    const battle::Field& field = moment.board().field;
    paintAll(field.weather, Ribbons::tr("Weather: %1"), "icons/weather");
    paintAll(field.hazards[battle::Side::Party], Ribbons::tr("Under the party: %1"),
             "icons/caution");
    paintAll(field.hazards[battle::Side::Enemies], Ribbons::tr("Under the enemy: %1"),
             "icons/caution");
    return top;
}

/// What an enemy can do only so many more times.
qreal paintUsesLeft(QPainter& painter, qreal top, const Moment& moment)
{
    for (const battle::Slot who : moment.board().upOn(battle::Side::Enemies)) {
        for (const battle::Held& held : moment.board()[who].passives) {
            const std::optional<int> uses = moment.seen.rules()[held.passive].uses;
            if (!uses)
                continue;
            const Sentence words =
                Sentence::fill(Ribbons::tr("%1’s %2: %3 of %4 left"),
                               {moment.words.mention(who), moment.words.mention(held.passive),
                                terms::number(*uses - held.used), terms::number(*uses)});
            top = paintRibbon(painter, top, {words, theme::figureFont(14), 420}, "icons/innate",
                              theme::lamplight);
        }
    }
    return top;
}

} // namespace

void paintHeading(QPainter& painter, const Staging& staging, const Moment& moment)
{
    theme::paintLabel(painter, {22, 8, 250, 24}, staging.heading.toUpper(), theme::titleFont(22),
                      theme::paper);
    theme::paintLabel(painter, {22, 32, 250, 20}, staging.place, theme::speechFont(18, true),
                      theme::quiet);
    theme::paintLabel(painter, {1150, 10, 108, 24},
                      Ribbons::tr("Turn %1").arg(moment.board().turn).toUpper(),
                      theme::titleFont(20), theme::paper, Qt::AlignRight);
}

void paintWarnings(QPainter& painter, const Staging& staging, const Moment& moment)
{
    const battle::Board& board = moment.board();
    const battle::Rulebook& rules = moment.seen.rules();
    constexpr qreal width = 420;
    constexpr qreal firstTop = 82;
    const QFont font = theme::figureFont(15, QFont::DemiBold);
    qreal top = paintUsesLeft(painter, paintField(painter, firstTop, moment), moment);
    for (const battle::Slot who : board.allSlots()) {
        for (const battle::Announcement& blow : moment.pendingBlowsOf(who))
            top = paintRibbon(painter, top, {moment.words.warning(who, blow, board), font, width},
                              "icons/announced", theme::thread);
        if (const auto& charge = board[who].charging;
            charge && board[who].side == battle::Side::Enemies)
            top = paintRibbon(
                painter, top,
                {Sentence::fill(Ribbons::tr("%1 is charging %2."),
                                {moment.words.mention(who), moment.words.label(*charge)}),
                 font, width},
                "icons/charging", theme::enemy);
    }
    if (board.turn >= rules.warningTurn && board.result == battle::Result::Ongoing) {
        const battle::event::LimitNears limit{rules.lastTurn - board.turn + 1};
        top = paintRibbon(painter, top, {moment.words.sentenceFor(limit), font, width},
                          "icons/caution", theme::lamplight);
    }
    // Under other ribbons, the hint would come down over the party's heads.
    if (moment.menu && !staging.hint.isEmpty()) {
        const bool alone = top == firstTop;
        painter.save();
        painter.translate(alone ? 0 : width + 74, 0);
        paintRibbon(painter, firstTop,
                    {staging.hint, theme::speechFont(17, true), alone ? width + 30 : 330}, {},
                    theme::rim);
        painter.restore();
    }
}

void paintVerdict(QPainter& painter, battle::Result result)
{
    const bool won = result == battle::Result::Victory;
    const bool lost = result == battle::Result::Defeat;
    const QString other = lost ? Ribbons::tr("Defeat") : Ribbons::tr("Retreat");
    const QRectF band(400, 110, 480, 96);
    theme::paintSlip(painter, band.adjusted(-12, -9, 12, 9), theme::ink, Qt::transparent, 26);
    theme::paintSlip(painter, band, lost ? theme::enemy : theme::party, Qt::transparent, 22);
    theme::paintLabel(painter, band.adjusted(30, 0, -30, 0),
                      (won ? Ribbons::tr("Victory") : other).toUpper(), theme::titleFont(68),
                      theme::ink, Qt::AlignHCenter);
}

} // namespace ratking::ui
