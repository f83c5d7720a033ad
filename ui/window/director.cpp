#include "ui/window/director.h"

#include "core/lab/journey.h"
#include "core/lab/scenes.h"
#include "ui/menus/history_page.h"
#include "ui/text/diagnostic_text.h"
#include "ui/window/scenario_play.h"
#include "ui/window/story_play.h"

#include <QRandomGenerator>

namespace ratking::ui {

Director::Director(Stage& stage, const content::Content& content, Settings& settings,
                   GameOptions options)
    : m_stage(stage),
      m_content(content),
      m_settings(settings),
      m_options(std::move(options)),
      m_saves(stage, QDir(m_options.dataFolder).filePath("saves"), content),
      m_scenes(content),
      m_sideshows(stage, content, m_saves.shelf(), m_options.dataFolder,
                  {[this](std::unique_ptr<Play> play) { start(std::move(play), Autosaving::Off); },
                   [this] { showTitle(); }, [this] { openSettings(); },
                   [this] { return drawSeed(); }})
{
    connect(&stage, &Stage::cue, this, &Director::sound);
    connect(&stage, &Stage::pauseRequested, this, &Director::openPause);
    connect(&stage, &Stage::surroundingsRequested, this, &Director::openSurroundings);
    connect(&stage, &Stage::quickSaveRequested, &m_saves, &SaveKeeper::quickSave);
    connect(&stage, &Stage::quickLoadRequested, this, &Director::quickLoad);
    connect(&m_saves, &SaveKeeper::cue, this, &Director::cue);
    connect(&settings, &Settings::changed, this, [this] {
        if (m_play)
            m_play->follow(m_settings.current());
    });
    connect(&settings, &Settings::writeFailed, this, [this](const Diagnostics& problems) {
        m_stage.toast().warn(tr("The settings will not be kept"), describe(problems));
    });
    if (const Diagnostics damage = settings.setAsideIfDamaged(); !damage.empty())
        m_stage.toast().warn(tr("Damaged settings were set aside"), describe(damage));
}

QStringList Director::sceneNames(const content::Content& content)
{
    QStringList names;
    for (const auto& scene : menuScenes())
        names << scene.first;
    names << Sideshows::sceneNames();
    for (const std::string& name : lab::sceneNames(content))
        names << QString::fromStdString(name);
    return names;
}

void Director::showTitle()
{
    m_stage.present(nullptr);
    m_stage.closePages();
    m_saves.follow(nullptr, Autosaving::Off);
    m_play.reset();
    openTitle();
    emit musicWanted("title");
}

void Director::playScenario(battle::Scenario scenario)
{
    start(std::make_unique<ScenarioPlay>(m_content, std::move(scenario), m_options.difficulty),
          Autosaving::Off);
}

bool Director::jumpTo(const QString& scene)
{
    for (const auto& [name, open] : menuScenes()) {
        if (name == scene) {
            showTitle();
            open(*this);
            return true;
        }
    }
    if (Sideshows::sceneNames().contains(scene)) {
        showTitle();
        m_sideshows.jumpTo(scene);
        return true;
    }
    std::optional<campaign::State> state =
        m_scenes.stateAt(scene.toStdString(), m_options.difficulty);
    if (state)
        startStory(std::move(*state), Autosaving::Off);
    if (state && scene.startsWith("chapter:"))
        openChapterCard();
    return state.has_value();
}

void Director::start(std::unique_ptr<Play> play, Autosaving autosaving, int secondsPlayed)
{
    m_stage.present(nullptr);
    m_stage.closePages();
    m_play = std::move(play);
    m_chapter.clear();
    m_saves.follow(m_play->playthrough(), m_options.autosaves ? autosaving : Autosaving::Off,
                   secondsPlayed);
    m_play->follow(m_settings.current());

    connect(m_play.get(), &Play::movedOn, this, &Director::followPlay);
    connect(m_play.get(), &Play::cue, this, &Director::sound);
    connect(m_play.get(), &Play::partyRequested, this, &Director::openParty);
    connect(m_play.get(), &Play::journalRequested, this, &Director::openJournal);
    connect(m_play.get(), &Play::historyRequested, this,
            [this](HistoryModel& history) { m_stage.open(new HistoryPage(history)); });
    connect(m_play.get(), &Play::notebookRequested, this, &Director::openNotebook);
    connect(m_play.get(), &Play::restReached, this, &Director::openRest);
    connect(m_play.get(), &Play::travelRequested, this, &Director::openTravel);
    connect(m_play.get(), &Play::worthSaving, &m_saves, &SaveKeeper::autosaveInPassing);
    if (m_options.autosaves)
        connect(m_play.get(), &Play::battleEnded, &m_sideshows, &Sideshows::record);
    connect(m_play.get(), &Play::logExported, this, &Director::exportLog);
    connect(m_play.get(), &Play::faulted, this, [this](const Diagnostics& faults) {
        tell("script-fault",
             {tr("A script went wrong"),
              tr("Part of this scene could not be played. The game goes on."), describe(faults)});
    });
    connect(m_play.get(), &Play::battleSpeedChosen, this, [this](BattleSpeed speed) {
        Preferences wanted = m_settings.current();
        wanted.battleSpeed = speed;
        m_settings.change(wanted);
    });
    connect(m_play.get(), &Play::autoAdvanceChosen, this, [this](bool automatic) {
        Preferences wanted = m_settings.current();
        wanted.autoAdvance = automatic;
        m_settings.change(wanted);
    });
    connect(m_play.get(), &Play::skipRefused, this,
            [this] { m_stage.toast().tell(tr("Skip stops at unread lines")); });
    followPlay();
}

void Director::startStory(campaign::State state, Autosaving autosaving)
{
    auto game = std::make_unique<campaign::Playthrough>(m_content, std::move(state));
    start(std::make_unique<StoryPlay>(std::move(game), m_read), autosaving);
}

void Director::startNewGame(battle::Difficulty difficulty, Playing playing)
{
    const Seed seed = drawSeed();
    campaign::State state = campaign::Playthrough::newGame(m_content, seed, difficulty);
    state.secondTime = playing == Playing::SecondTime;
    startStory(std::move(state), Autosaving::On);
    openChapterCard();
}

/// A careless bot plays a new game up to there, on the difficulty that it needs to get there.
void Director::skipTo(campaign::Activity activity)
{
    constexpr Seed seed = 1;
    const auto difficulty = activity == campaign::Activity::Defeated ? battle::Difficulty::Intended
                                                                     : battle::Difficulty::Easy;
    auto game = std::make_unique<campaign::Playthrough>(
        m_content, campaign::Playthrough::newGame(m_content, seed, difficulty));
    lab::Traveller bot(lab::BotKind::Mash, seed, lab::Optional::Skipped);
    lab::travel(*game, bot, [activity](const campaign::Playthrough& now) {
        return now.activity() == activity;
    });
    game->apply(campaign::SetDifficulty{m_options.difficulty});
    start(std::make_unique<StoryPlay>(std::move(game), m_read), Autosaving::Off);
}

Seed Director::drawSeed() const
{
    return m_options.seed.value_or(QRandomGenerator::global()->generate());
}

void Director::followPlay()
{
    m_stage.present(m_play->screen());
    QString music = m_play->music();
    switch (m_play->standing()) {
    case Play::Standing::Playing: break;
    case Play::Standing::Finished: openEnd(); break;
    case Play::Standing::Defeated:
        music.clear();
        openDefeat();
        break;
    case Play::Standing::Victorious:
        music.clear();
        openVictory();
        break;
    }
    emit musicWanted(music);

    if (const campaign::Playthrough* game = m_play->playthrough()) {
        const std::string before = std::exchange(m_chapter, game->state().chapter);
        if (before.empty() || before == m_chapter)
            return;
        m_saves.keepCrossroads();
        // Coming back from an ending does not begin the last chapter again.
        if (!m_content.isEpilogue(before))
            openChapterCard();
    }
}

void Director::sound(const QString& id)
{
    // These two are tunes, which would clash with the music.
    if (id == "victory" || id == "defeat")
        emit musicWanted({});
    emit cue(id);
}

void Director::retry()
{
    m_play->retry();
    m_stage.closePages();
}

void Director::leaveMenusAnd(const campaign::Command& command)
{
    m_play->carryOut(command);
    m_stage.closePages();
}

} // namespace ratking::ui
