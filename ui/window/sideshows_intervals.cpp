// The menus over an exhibition or a replay.

#include "ui/window/sideshows.h"

#include "ui/lab/interval_page.h"
#include "ui/text/diagnostic_text.h"
#include "ui/window/replay_play.h"

namespace ratking::ui {

bool Sideshows::pause(Play& play)
{
    auto* exhibition = qobject_cast<ExhibitionPlay*>(&play);
    auto* replay = qobject_cast<ReplayPlay*>(&play);
    if (exhibition)
        openInterval(*exhibition);
    else if (replay)
        m_stage.open(
            new IntervalPage(tr("Paused"), [this, replay] { return replayCommands(*replay); }));
    return exhibition || replay;
}

void Sideshows::openInterval(ExhibitionPlay& play)
{
    const content::Puzzle* puzzle = play.programme().puzzle;
    QString heading = play.isOver() ? tr("It is over") : tr("Paused");
    if (puzzle && play.isOver())
        heading = play.isSolved() ? tr("Solved") : tr("Not quite");
    if (Diagnostics problems;
        play.isSolved() && !m_labShelf.noteSolved(QString::fromStdString(puzzle->id), problems))
        m_stage.toast().warn(tr("This will not be remembered"), describe(problems));

    auto* page = new IntervalPage(heading, [this, &play, puzzle] {
        return framed(puzzle            ? puzzleCommands(play)
                      : play.isVersus() ? versusCommands(play)
                                        : labCommands(play),
                      !play.isOver());
    });
    // A side may have been handed to a bot meanwhile.
    connect(page, &MenuPage::dismissed, &play, &ExhibitionPlay::goOn, Qt::QueuedConnection);
    m_stage.open(page);
}

QList<MenuCommand> Sideshows::labCommands(ExhibitionPlay& play)
{
    const lab::Exhibition& exhibition = play.exhibition();
    QList<MenuCommand> commands;
    if (exhibition.canStepBack())
        commands.append({"step-back", tr("Step back"), resumeAnd([&play] { play.stepBack(); })});
    commands.append({"reasons", tr("The mind’s reasons"), [this, &play] { explain(play); }});
    for (const battle::Side side : allOf<battle::Side>()) {
        commands.append({side == battle::Side::Party ? "party-player" : "enemies-player",
                         side == battle::Side::Party ? tr("Party") : tr("Enemies"),
                         [&play, side] {
                             play.reseat(
                                 SetupPage::withNextPlayer(side, play.exhibition().seats()));
                         },
                         SetupPage::playerOf(side, exhibition.seats())});
    }
    const auto save = [this, &play] {
        const campaign::Record record = play.exhibition().fight().record();
        saveScenario({.title = play.programme().bill.title,
                      .setup = record.setup,
                      .seed = m_bench.scenario.seed},
                     record.deeds);
    };
    const auto setUp = [this] {
        if (openLab())
            openSetup();
    };
    commands.append({{"save", tr("Save as a scenario"), save},
                     {"retry", tr("From the start"), resumeAnd([&play] { play.retry(); })},
                     {"setup", tr("Set up"), leaveFor(setUp)}});
    return commands;
}

QList<MenuCommand> Sideshows::puzzleCommands(ExhibitionPlay& play)
{
    const content::Puzzle* next = std::next(play.programme().puzzle);
    QList<MenuCommand> commands;
    if (play.isSolved() && next != std::to_address(m_content.lab.puzzles.end()))
        commands.append({"next", tr("Next puzzle"), [this, next] { beginPuzzle(*next); }});
    const auto list = [this] {
        openLab();
        openPuzzles();
    };
    commands.append({{"retry", tr("Try again"), resumeAnd([&play] { play.retry(); })},
                     {"hint", tr("Hint"), [this, &play] { explain(play); }},
                     {"puzzles", tr("Puzzles"), leaveFor(list)}});
    return commands;
}

QList<MenuCommand> Sideshows::versusCommands(ExhibitionPlay& play)
{
    const auto rematch = [this, &play] {
        battle::Setup setup = play.programme().from.setup;
        setup.luck = battle::Luck(Dice(m_house.drawSeed(), DiceStream::Battle));
        beginVersus(setup);
    };
    return {{"retry", tr("A rematch"), rematch},
            {"draft", tr("Draft again"), leaveFor([this] { openVersus(); })}};
}

QList<MenuCommand> Sideshows::replayCommands(ReplayPlay& play)
{
    return framed({{"take-over", tr("Take over"), [this, &play] { takeOver(play); }},
                   {"retry", tr("From the start"), resumeAnd([&play] { play.retry(); })},
                   {"replays", tr("Replays"), leaveFor([this] { openReplays(); })}},
                  true);
}

QList<MenuCommand> Sideshows::framed(QList<MenuCommand> commands, bool canResume)
{
    if (canResume)
        commands.prepend(
            {"resume", tr("Resume"), [this] { emit m_stage.pages().last()->dismissed(); }});
    commands.append({{"settings", tr("Settings"), m_house.openSettings},
                     {"title", tr("Title"), m_house.showTitle}});
    return commands;
}

std::function<void()> Sideshows::resumeAnd(const std::function<void()>& what)
{
    return [this, what] {
        m_stage.closePages();
        what();
    };
}

std::function<void()> Sideshows::leaveFor(const std::function<void()>& what)
{
    return [this, what] {
        m_house.showTitle();
        what();
    };
}

} // namespace ratking::ui
