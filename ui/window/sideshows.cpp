#include "ui/window/sideshows.h"

#include "core/lab/design.h"
#include "core/lab/keepsake.h"
#include "core/lab/replays.h"
#include "ui/battle/casting.h"
#include "ui/lab/curtain_page.h"
#include "ui/lab/draft_page.h"
#include "ui/lab/lab_page.h"
#include "ui/lab/puzzles_page.h"
#include "ui/lab/reasons_page.h"
#include "ui/lab/replays_page.h"
#include "ui/menus/question_page.h"
#include "ui/text/diagnostic_text.h"
#include "ui/window/replay_play.h"

namespace ratking::ui {

using campaign::Bill;

Sideshows::Sideshows(Stage& stage, const content::Content& content, const SaveShelf& saves,
                     const QString& dataFolder, House house)
    : m_stage(stage),
      m_content(content),
      m_saves(saves),
      m_house(std::move(house)),
      m_labShelf(dataFolder),
      m_replays(QDir(dataFolder).filePath("replays")),
      m_bench{.backdrop = content.lab.kit.backdrop}
{
}

bool Sideshows::openLab()
{
    const std::optional<battle::Scenario> first = lab::firstDesign(meetEveryone());
    if (!first) {
        tell("too-early", tr("Battle Lab"),
             tr("You have met too little yet. Play some of the story."));
        return false;
    }
    if (m_bench.scenario.setup.combatants.empty())
        m_bench.scenario = *first;
    auto* page = new LabPage(m_bench, *m_met, m_labShelf);
    connect(page, &LabPage::setupRequested, this, &Sideshows::openSetup);
    connect(page, &LabPage::puzzlesRequested, this, &Sideshows::openPuzzles);
    open(page);
    return true;
}

void Sideshows::openVersus()
{
    std::optional<lab::VersusDraft> draft =
        lab::VersusDraft::deal(meetEveryone(), m_house.drawSeed());
    if (!draft) {
        tell("too-early", tr("Versus"), tr("You have met too little yet. Play some of the story."));
        return;
    }
    auto* page = new DraftPage(std::move(*draft), m_content);
    connect(page, &DraftPage::drafted, this, &Sideshows::beginVersus);
    open(page);
}

void Sideshows::openReplays()
{
    auto* page = new ReplaysPage(m_replays, meetEveryone());
    connect(page, &ReplaysPage::chosen, this,
            [this](const campaign::Replay& replay) { watch(replay); });
    open(page);
}

ReplayPlay& Sideshows::watch(campaign::Replay replay)
{
    auto owned = std::make_unique<ReplayPlay>(m_content, std::move(replay));
    ReplayPlay& play = *owned;
    // Queued, since it ends the play whose screen has asked.
    connect(
        &play, &ReplayPlay::takeOverRequested, &play, [this, &play] { takeOver(play); },
        Qt::QueuedConnection);
    m_house.start(std::move(owned));
    return play;
}

void Sideshows::record(const campaign::Recording& recording)
{
    if (Diagnostics problems; !m_replays.record(recording, m_content.rules, problems))
        m_stage.toast().warn(tr("The battle was not recorded"), describe(problems));
}

const lab::Acquaintance& Sideshows::meetEveryone()
{
    std::vector<campaign::State> games;
    for (const SaveSlot& slot : m_saves.usedSlots()) {
        Diagnostics unread; // The Load page names those.
        if (const auto loaded = readSave(slot.path, m_content, unread, campaign::Audience::None))
            games.push_back(loaded->game->state());
    }
    return m_met.emplace(m_content, games);
}

void Sideshows::open(LinesPage* page)
{
    connect(page, &LinesPage::pageRequested, &m_stage, &Stage::open);
    m_stage.open(page);
}

void Sideshows::tell(const QString& name, const QString& heading, const QString& text)
{
    m_stage.open(new QuestionPage(name, {heading, text}, {{"go-on", tr("Go on")}}));
}

void Sideshows::openSetup()
{
    auto* page = new SetupPage(m_bench, *m_met);
    connect(page, &SetupPage::beginRequested, this, &Sideshows::beginBench);
    connect(page, &SetupPage::saveRequested, this, [this] {
        saveScenario(m_bench.scenario,
                     lab::recordOf(m_bench.scenario, m_bench.scenario.turns.size()).deeds);
    });
    open(page);
}

void Sideshows::openPuzzles()
{
    auto* page = new PuzzlesPage(m_content, m_labShelf.solvedPuzzles());
    connect(page, &PuzzlesPage::chosen, this, &Sideshows::beginPuzzle);
    open(page);
}

void Sideshows::exhibit(ExhibitionPlay::Programme programme)
{
    auto owned = std::make_unique<ExhibitionPlay>(m_content, std::move(programme));
    ExhibitionPlay& play = *owned;
    connect(&play, &ExhibitionPlay::finished, this, [this, &play] { openInterval(play); });
    connect(&play, &ExhibitionPlay::explanationRequested, this, [this, &play] { explain(play); });
    connect(&play, &ExhibitionPlay::curtainWanted, this,
            [this, &play](battle::Side side) { drawCurtain(play, side); });
    m_house.start(std::move(owned));
    play.goOn();
}

void Sideshows::beginBench()
{
    const battle::Scenario& scenario = m_bench.scenario;
    exhibit({{.kind = Bill::Kind::Lab, .title = scenario.title, .backdrop = m_bench.backdrop},
             lab::recordOf(scenario, scenario.turns.size()),
             {.seats = m_bench.seats, .seed = scenario.seed}});
}

void Sideshows::beginPuzzle(const content::Puzzle& puzzle)
{
    exhibit({{.kind = Bill::Kind::Lab, .backdrop = m_content.lab.kit.backdrop},
             {puzzle.scenario.setup},
             {.script = campaign::Lineup::of(puzzle.scenario).script},
             &puzzle});
}

void Sideshows::beginVersus(const battle::Setup& setup)
{
    exhibit({{.kind = Bill::Kind::Versus, .backdrop = m_content.lab.kit.backdrop},
             {setup},
             {.seats = {.enemiesByHand = true}, .handicap = {.versus = true}}});
}

void Sideshows::takeOver(const ReplayPlay& play)
{
    if (const std::optional<Phrase>& flaw = play.screening().flaw()) {
        tell("watch-only", tr("Watch only"),
             ReplaysPage::tr("It can be watched, but not verified or taken over: %1.")
                 .arg(translated(*flaw)));
        return;
    }
    const campaign::Replay& replay = play.screening().replay();
    const battle::Handicap handicap = lab::handicapIn(replay.record.deeds, play.turnInView());
    const std::string backdrop = backdropFor(replay.bill, m_content).toStdString();
    if (!handicap.versus)
        m_bench = {lab::designOf(replay.record.setup, m_content.rules), {}, backdrop};
    exhibit({{.kind = handicap.versus ? Bill::Kind::Versus : Bill::Kind::Lab,
              .title = replay.bill.title,
              .backdrop = backdrop},
             {replay.record.setup, campaign::deedsBefore(replay.record.deeds, play.turnInView())},
             {{.enemiesByHand = handicap.versus}, handicap, m_house.drawSeed()}});
}

void Sideshows::drawCurtain(const ExhibitionPlay& play, battle::Side side)
{
    const std::vector<battle::Role> roles = play.programme().from.setup.roles();
    const battle::SlotMap<QString> figures = castFigures(roles);
    QStringList team;
    for (std::size_t slot = 0; slot < roles.size(); ++slot) {
        if (roles[slot].side == side)
            team << figures.values[slot];
    }
    m_stage.open(new CurtainPage(side, team));
}

void Sideshows::explain(const ExhibitionPlay& play)
{
    if (play.programme().puzzle)
        tell("hint", tr("Hint"), play.billing().hint);
    else
        openReasons(play.exhibition());
}

void Sideshows::openReasons(const lab::Exhibition& exhibition)
{
    open(new ReasonsPage(exhibition.thoughts(),
                         {m_content.rules, exhibition.fight().roles(), Words(m_content.texts)}));
}

void Sideshows::saveScenario(battle::Scenario design, const campaign::Deeds& deeds)
{
    const lab::Keepsake keepsake = lab::keepsakeOf(std::move(design), deeds, m_content.rules);
    Diagnostics problems;
    const QString path = m_labShelf.saveScenario(keepsake.text, problems);
    if (path.isEmpty())
        m_stage.toast().warn(tr("The scenario was not saved"), describe(problems));
    else
        m_stage.toast().tell(tr("Saved as %1. Turns in it: %2")
                                 .arg(QFileInfo(path).fileName(), QString::number(keepsake.turns)));
}

} // namespace ratking::ui
