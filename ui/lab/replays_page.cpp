#include "ui/lab/replays_page.h"

#include "core/campaign/ledger_text.h"
#include "core/lab/replays.h"
#include "core/lab/screening.h"
#include "ui/battle/casting.h"
#include "ui/menus/question_page.h"
#include "ui/stage/art.h"
#include "ui/text/battle_words.h"
#include "ui/text/diagnostic_text.h"

namespace ratking::ui {

using namespace battle;
using campaign::Replay;

QString backdropFor(const campaign::Bill& bill, const content::Content& content)
{
    const QString own = QString::fromStdString(bill.backdrop);
    return art::exists("backdrops/" + own) ? own : QString::fromStdString(content.lab.kit.backdrop);
}

ReplaysPage::ReplaysPage(const ReplayShelf& shelf, const lab::Acquaintance& met)
    : LinesPage(
        "replays", tr("Replays"),
        tr("To share one, copy it to or from %1").arg(QDir::toNativeSeparators(shelf.folder())),
        [this] { return lines(); }),
      m_shelf(shelf),
      m_met(met)
{
    setExcuse(tr("Nothing has been recorded yet.\nEvery battle that you finish will be."));
    for (const ReplayFile& file : shelf.files()) {
        Reel& reel = m_reels.emplace_back(Reel{file});
        reel.replay = readReplay(file.path, met.content().rules, reel.problems);
    }
    if (!m_reels.empty())
        addFootButton(Action::Repeat, "keepButton", tr("Keep"));
}

QString ReplaysPage::placeOf(const campaign::Bill& bill, Words words)
{
    const EnumMap<campaign::Bill::Kind, QString> places{
        {words.name("room", bill.room), tr("Battle Lab"), tr("Versus"), tr("Scenario")}};
    return places[bill.kind];
}

void ReplaysPage::act(Action action)
{
    if (action != Action::Repeat || list()->currentRow() < 0) {
        LinesPage::act(action);
        return;
    }
    ReplayFile& file = m_reels[list()->currentRow()].file;
    const QString kept = file.recent ? m_shelf.keep(file) : QString();
    if (!kept.isEmpty())
        file = {kept, file.writtenAt};
    emit cue(kept.isEmpty() ? "refuse" : "save");
    refresh();
}

QList<Line> ReplaysPage::lines()
{
    QList<Line> all;
    all.reserve(std::ssize(m_reels));
    for (const Reel& reel : m_reels)
        all << lineFor(reel);
    return all;
}

Line ReplaysPage::lineFor(const Reel& reel)
{
    const QString name = QDir(m_shelf.folder()).relativeFilePath(reel.file.path);
    Line line{name, name, tr("Cannot be read"), [this, &reel] { return notesOn(reel); }};
    line.icon = "icons/caution";
    if (!reel.replay)
        return line;
    const Replay& replay = *reel.replay;
    line.run = [this, &replay] { watch(replay); };
    if (spoils(replay)) {
        line.detail = tr("Not met yet");
        return line;
    }
    const Words words(m_met.content().texts);
    const std::vector<Role> roles = replay.record.setup.roles();
    line.label = replay.bill.title.empty() ? namesOn(Side::Enemies, roles, words)
                                           : QString::fromStdString(replay.bill.title);
    line.detail = placeOf(replay.bill, words);
    line.figure = castFigures(roles).values[roles.size() - 1];
    line.side = Side::Enemies;
    return line;
}

Notes ReplaysPage::notesOn(const Reel& reel) const
{
    if (!reel.replay)
        return Notes().heading(tr("Cannot be read")).facts(describe(reel.problems));
    const Replay& replay = *reel.replay;
    if (spoils(replay))
        return Notes()
            .heading(tr("Not met yet"))
            .prose(tr("There is somebody in this battle whom you have not met in the story."));

    const content::Content& content = m_met.content();
    const std::optional<Phrase> flaw = lab::whyUnverified(content.rules, replay);
    return Notes()
        .troupe(replay.record.setup.roles(), backdropFor(replay.bill, content))
        .prose(outcomeOf(replay))
        .facts(flaw ? tr("It can be watched, but not verified or taken over: %1.")
                          .arg(translated(*flaw))
                    : tr("It verifies, and can be taken over from any turn."))
        .caption(QLocale().toString(reel.file.writtenAt, QLocale::ShortFormat))
        .facts(QDir::toNativeSeparators(QDir(m_shelf.folder()).relativeFilePath(reel.file.path)))
        .remark(
            reel.file.recent
                ? tr("Only the latest %1 stay, unless they are kept.").arg(ReplayShelf::recentKept)
                : tr("This one is kept."));
}

QString ReplaysPage::outcomeOf(const Replay& replay) const
{
    const Rulebook& rules = replay.vocabulary(m_met.content().rules);
    const Ledger ledger = campaign::readLedger(replay.ledger, rules, replay.roles.size()).ledger;
    int turn = 0;
    for (const Entry& entry : ledger) {
        if (const auto* began = entry.as<event::TurnBegan>())
            turn = began->turn;
    }
    const BattleWords words = BattleWords(rules, replay.roles, Words(m_met.content().texts))
                                  .under(lab::handicapIn(replay.record.deeds, 0));
    return tr("Turn %1. %2")
        .arg(QString::number(turn), ledger.back().as<event::Ended>()
                                        ? words.sentenceFor(ledger.back().event).plainText()
                                        : tr("The battle is still undecided."));
}

bool ReplaysPage::spoils(const Replay& replay) const
{
    return !std::ranges::all_of(replay.record.setup.roles(),
                                [this](const Role& role) { return m_met.knows(role); });
}

void ReplaysPage::watch(const Replay& replay)
{
    if (!spoils(replay)) {
        emit chosen(replay);
        return;
    }
    emit pageRequested(new QuestionPage(
        "spoiler",
        {tr("Not met yet"),
         tr("There is somebody in this battle whom you have not met in the story.")},
        {{"not-now", tr("Not now")},
         {"watch", tr("Watch it anyway"), [this, &replay] { emit chosen(replay); }}}));
}

} // namespace ratking::ui
