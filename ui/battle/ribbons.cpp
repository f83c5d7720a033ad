#include "ui/battle/ribbons.h"

#include "ui/battle/badges.h"
#include "ui/battle/forecast_panel.h"
#include "ui/battle/move_notes.h"
#include "ui/battle/passage.h"
#include "ui/text/term_words.h"

#include <QCoreApplication>
#include <QPainter>

namespace ratking::ui {
namespace {

class Ribbons {
    Q_DECLARE_TR_FUNCTIONS(Ribbons)
};

/// The weather, and each side's hazards.
QList<Ribbon> fieldOf(const Moment& moment)
{
    QList<Ribbon> ribbons;
    const auto addAll = [&](const battle::Holdings& all, const QString& pattern,
                            const QString& icon) {
        QList<Sentence> names;
        for (const battle::Held& held : all) {
            const Sentence name = moment.words.mention(held.passive);
            names << (held.turnsLeft == 0 ? name
                                          : Sentence::fill(Ribbons::tr("%1 (%2)", "turns left"),
                                                           {name, terms::number(held.turnsLeft)}));
        }
        if (!names.isEmpty())
            ribbons << Ribbon{Sentence::fill(pattern, {Sentence::join(names, ", ")}),
                              theme::figureFont(14), icon, theme::rim};
    };
    const battle::Field& field = moment.board().field;
    addAll(field.weather, Ribbons::tr("Weather: %1"), "icons/weather");
    addAll(field.hazards[battle::Side::Party], Ribbons::tr("Under the party: %1"), "icons/caution");
    addAll(field.hazards[battle::Side::Enemies], Ribbons::tr("Under the enemy: %1"),
           "icons/caution");
    return ribbons;
}

/// What an enemy can do only so many more times.
QList<Ribbon> usesLeftOf(const Moment& moment)
{
    QList<Ribbon> ribbons;
    for (const battle::Slot who : moment.board().upOn(battle::Side::Enemies)) {
        for (const battle::Held& held : moment.board()[who].passives) {
            const std::optional<int> uses = moment.seen.rules()[held.passive].uses;
            if (!uses)
                continue;
            const Sentence words =
                Sentence::fill(Ribbons::tr("%1’s %2: %3 of %4 left"),
                               {moment.words.mention(who), moment.words.mention(held.passive),
                                terms::number(*uses - held.used), terms::number(*uses)});
            ribbons << Ribbon{words, theme::figureFont(14), "icons/innate", theme::lamplight};
        }
    }
    return ribbons;
}

} // namespace

void paintHeading(QPainter& painter, const Staging& staging, const Moment& moment)
{
    theme::paintLabel(painter, {22, 8, 270, 24}, staging.heading.toUpper(), theme::titleFont(22),
                      theme::paper);
    theme::paintLabel(painter, {22, 32, 270, 20}, staging.place, theme::speechFont(18, true),
                      theme::quiet);
    theme::paintLabel(painter, {1150, 10, 108, 24},
                      Ribbons::tr("Turn %1").arg(moment.board().turn).toUpper(),
                      theme::titleFont(20), theme::paper, Qt::AlignRight);
}

QList<Ribbon> warningsOf(const Moment& moment)
{
    const battle::Board& board = moment.board();
    const battle::Rulebook& rules = moment.seen.rules();
    const QFont font = theme::figureFont(15, QFont::DemiBold);
    QList<Ribbon> ribbons = fieldOf(moment) + usesLeftOf(moment);
    for (const battle::Slot who : board.allSlots()) {
        for (const battle::Announcement& blow : moment.pendingBlowsOf(who))
            ribbons << Ribbon{moment.words.warning(who, blow, board), font, "icons/announced",
                              theme::thread};
        if (const auto& charge = board[who].charging;
            charge && board[who].side == battle::Side::Enemies)
            ribbons << Ribbon{
                Sentence::fill(Ribbons::tr("%1 is charging %2."),
                               {moment.words.mention(who), moment.words.label(*charge)}),
                font, "icons/charging", theme::enemy};
    }
    if (board.turn >= rules.warningTurn && board.result == battle::Result::Ongoing) {
        const battle::event::LimitNears limit{rules.lastTurn - board.turn + 1};
        ribbons << Ribbon{moment.words.sentenceFor(limit), font, "icons/caution", theme::lamplight};
    }
    return ribbons;
}

QList<Ribbon> hintOf(const Staging& staging, const Moment& moment)
{
    if (!moment.menu || staging.hint.isEmpty())
        return {};
    return {{staging.hint, theme::speechFont(17, true), {}, theme::rim}};
}

QList<Ribbon> readingOf(const Presenter& presenter)
{
    const Moment& moment = *presenter.moment();
    if (!moment.menu)
        return {};
    const QFont font = theme::figureFont(13);
    QList<Ribbon> ribbons;
    if (moment.menu->actor()) {
        const MoveNotes notes = MoveNotes::on(presenter);
        const Sentence remark = notes.caution.isEmpty() ? Sentence(notes.aiming, Tone::Number)
                                                        : Sentence(notes.caution, Tone::Enemy);
        const Sentence move = Sentence::fill(Ribbons::tr("%1: %2", "a name, and what it does"),
                                             {{notes.name, Tone::Term}, notes.description});
        ribbons << Ribbon{
            Sentence::join({move, remark}, QChar(QChar::LineSeparator)), font, {}, theme::party};
    }
    for (const ForecastPanel::Row& row : ForecastPanel::shownOf(ForecastPanel::rowsFor(moment))) {
        ribbons << Ribbon{Sentence::fill(Ribbons::tr("Forecast, place %1: %2"),
                                         {terms::number(row.place), row.words}),
                          font,
                          {},
                          theme::lamplight};
    }
    return ribbons;
}

void paintVerdict(QPainter& painter, const Moment& moment, const battle::Entry& last)
{
    const bool won = moment.board().result == battle::Result::Victory;
    const bool lost = moment.board().result == battle::Result::Defeat;
    const QString other = lost ? Ribbons::tr("Defeat") : Ribbons::tr("Retreat");
    QString verdict = won ? Ribbons::tr("Victory") : other;
    QColor colour = lost ? theme::enemy : theme::party;
    if (const auto* ended = last.as<battle::event::Ended>(); moment.words.isVersus()) {
        const bool drawn = ended && ended->how == battle::Ending::OutOfTurns;
        const battle::Side winner = won ? battle::Side::Party : battle::Side::Enemies;
        verdict = drawn ? Ribbons::tr("A draw")
                        : Ribbons::tr("%1 wins").arg(BattleWords::colourOf(winner));
        colour = drawn ? theme::paper : colour;
    }
    const QRectF band(400, 110, 480, 96);
    theme::paintSlip(painter, band.adjusted(-12, -9, 12, 9), theme::ink, Qt::transparent, 26);
    theme::paintSlip(painter, band, colour, Qt::transparent, 22);
    theme::paintLabel(painter, band.adjusted(30, 0, -30, 0), verdict.toUpper(),
                      theme::titleFont(68), theme::ink, Qt::AlignHCenter);
}

} // namespace ratking::ui
