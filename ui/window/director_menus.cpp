// The director's menus: which page each command opens, and what its answers lead to.

#include "ui/window/director.h"

#include "core/lab/scenes.h"
#include "ui/journal/journal_page.h"
#include "ui/journal/notebook_page.h"
#include "ui/menus/chapter_card.h"
#include "ui/menus/controls_page.h"
#include "ui/menus/difficulty_page.h"
#include "ui/menus/outcome_pages.h"
#include "ui/menus/pause_page.h"
#include "ui/menus/references.h"
#include "ui/menus/settings_page.h"
#include "ui/menus/title_page.h"
#include "ui/mods/mod_shelf.h"
#include "ui/party/party_page.h"
#include "ui/storage/files.h"
#include "ui/text/diagnostic_text.h"
#include "ui/text/language.h"

#include <QDir>

namespace ratking::ui {

using battle::Difficulty;
using campaign::Activity;

/// Each is opened from the title. A menu that belongs to a game is given one to stand on.
const Director::MenuScenes& Director::menuScenes()
{
    static const MenuScenes scenes{
        {"title", [](Director&) {}},
        {"new-game", [](Director& self) { self.openContentNote(); }},
        {"difficulty", [](Director& self) { self.openFirstDifficulty(); }},
        {"load", [](Director& self) { self.openLoad(); }},
        {"settings", [](Director& self) { self.openSettings(); }},
        {"mods", [](Director& self) { self.openMods(); }},
        {"credits", [](Director& self) { self.openCredits(); }},
        {"controls", [](Director& self) { self.openControls(); }},
        {"duel-menu", [](Director& self) { self.openDuels(); }},
        {"duel-abilities", [](Director& self) { self.jumpToDuel(DuelScene::Assigning); }},
        {"duel", [](Director& self) { self.jumpToDuel(DuelScene::UnderWay); }},
        {"duel-lesson", [](Director& self) { self.jumpToDuel(DuelScene::Lesson); }},
        {"pause",
         [](Director& self) {
             self.skipTo(Activity::Exploring);
             self.openPause();
         }},
        {"surroundings",
         [](Director& self) {
             self.skipTo(Activity::Exploring);
             self.openSurroundings();
         }},
        {"save",
         [](Director& self) {
             self.jumpTo("pause");
             self.openSave();
         }},
        {"recap",
         [](Director& self) {
             self.standAt("room:cloakroom");
             self.openRecap();
         }},
        {"party",
         [](Director& self) {
             self.standAt("room:cloakroom");
             self.openParty();
         }},
        {"party-full",
         [](Director& self) {
             self.startStory(lab::stockedState(self.m_content, self.m_options.difficulty),
                             Autosaving::Off);
             self.openParty();
         }},
        {"journal",
         [](Director& self) {
             self.skipTo(Activity::Defeated);
             self.openJournal();
         }},
        {"journal-story",
         [](Director& self) {
             self.standAt("room:cloakroom");
             self.openJournal();
         }},
        {"journal-map",
         [](Director& self) {
             self.standAt("room:yard");
             self.m_stage.open(new JournalPage(self.m_play->playthrough()->state(), self.m_content,
                                               JournalPage::Part::Map));
         }},
        {"rest",
         [](Director& self) {
             self.standAt("node:CloakroomRest");
             self.openRest();
         }},
        {"travel",
         [](Director& self) {
             self.standAt("node:CloakroomRest");
             self.openTravel();
         }},
        {"victory",
         [](Director& self) {
             self.skipTo(Activity::Fighting);
             self.openVictory();
         }},
        {"defeat", [](Director& self) { self.skipTo(Activity::Defeated); }},
        {"end", [](Director& self) { self.skipTo(Activity::Finished); }},
    };
    return scenes;
}

void Director::openTitle()
{
    auto* page = new TitlePage(m_saves.shelf(), Words(m_content.texts));
    connect(page, &TitlePage::continueRequested, this, &Director::continueFrom);
    connect(page, &TitlePage::newGameRequested, this, &Director::openContentNote);
    connect(page, &TitlePage::loadRequested, this, &Director::openLoad);
    connect(page, &TitlePage::duelRequested, this, &Director::openDuels);
    connect(page, &TitlePage::labRequested, &m_sideshows, &Sideshows::openLab);
    connect(page, &TitlePage::versusRequested, &m_sideshows, &Sideshows::openVersus);
    connect(page, &TitlePage::replaysRequested, &m_sideshows, &Sideshows::openReplays);
    connect(page, &TitlePage::modsRequested, this, [this] {
        // The page sends the player to this folder.
        QDir().mkpath(ModShelf(m_options.dataFolder, {}).folder());
        openMods();
    });
    connect(page, &TitlePage::settingsRequested, this, &Director::openSettings);
    connect(page, &TitlePage::creditsRequested, this, &Director::openCredits);
    connect(page, &TitlePage::quitRequested, this, &Director::quitRequested);
    m_stage.open(page);
}

void Director::openContentNote()
{
    m_stage.open(new QuestionPage(
        "new-game",
        {tr("Before you begin"),
         tr("This story deals with grief and trauma, and has violence in it.\n\nYou can pause, "
            "save and stop at any moment.")},
        {{"go-on", tr("Go on"), [this] { openFirstDifficulty(); }}}));
}

void Director::openFirstDifficulty()
{
    auto* page = new DifficultyPage(m_content.difficulties, m_options.difficulty,
                                    DifficultyPage::Occasion::NewGame);
    connect(page, &DifficultyPage::chosen, this, &Director::askAboutMemory);
    m_stage.open(page);
}

void Director::openPause()
{
    if (m_sideshows.pause(*m_play))
        return;
    const Play::Billing billing = m_play->billing();
    const campaign::Playthrough* game = m_play->playthrough();
    const bool awayFromBattle = game && game->activity() == Activity::Exploring
                                && game->state().wayBack && !game->state().nightmare
                                && !game->walk().isHunted(game->progress());
    auto* page = new PausePage({billing.chapter, billing.place, billing.goal, m_play->difficulty(),
                                game != nullptr, game && game->canArrange(), awayFromBattle,
                                game && game->activity() == Activity::Exploring
                                    && game->restTrip() != campaign::RestTrip::None});
    connect(page, &PausePage::partyRequested, this, &Director::openParty);
    connect(page, &PausePage::wayBackRequested, this,
            [this] { leaveMenusAnd(campaign::GoBack{}); });
    connect(page, &PausePage::restRequested, this, [this] { leaveMenusAnd(campaign::GoToRest{}); });
    connect(page, &PausePage::saveRequested, this, &Director::openSave);
    connect(page, &PausePage::journalRequested, this, &Director::openJournal);
    connect(page, &PausePage::loadRequested, this, &Director::openLoad);
    connect(page, &PausePage::difficultyRequested, this, [this, page] { openDifficulty(*page); });
    connect(page, &PausePage::settingsRequested, this, &Director::openSettings);
    connect(page, &PausePage::controlsRequested, this, &Director::openControls);
    connect(page, &PausePage::titleRequested, this, &Director::leaveForTitle);
    connect(page, &PausePage::quitRequested, this, &Director::quitRequested);
    m_stage.open(page);
    emit cue("page");
}

void Director::openDifficulty(PausePage& pause)
{
    auto* page = new DifficultyPage(m_content.difficulties, m_play->difficulty(),
                                    DifficultyPage::Occasion::Switching);
    connect(page, &DifficultyPage::chosen, &pause, [this, &pause](Difficulty difficulty) {
        m_play->setDifficulty(difficulty);
        pause.setDifficulty(difficulty);
        m_stage.closeTopPage();
    });
    m_stage.open(page);
}

void Director::openParty()
{
    auto* page = new PartyPage(*m_play->playthrough());
    connect(page, &PartyPage::arranged, this,
            [this](const campaign::Arrangement& arrangement) { m_play->carryOut(arrangement); });
    connect(page, &PartyPage::pageRequested, &m_stage, &Stage::open);
    m_stage.open(page);
    emit cue("page");
}

void Director::openJournal()
{
    const campaign::Playthrough& game = *m_play->playthrough();
    auto* page =
        new JournalPage(game.state(), m_content,
                        game.fight() ? JournalPage::Part::Battles : JournalPage::Part::Story);
    connect(page, &JournalPage::exportRequested, this, &Director::exportLog);
    connect(page, &JournalPage::notebookRequested, this, &Director::openNotebook);
    m_stage.open(page);
}

void Director::openNotebook()
{
    const campaign::State& state = m_play->playthrough()->state();
    const content::Mystery* mystery = state.notebook.openAt(state.chapter, m_content);
    if (!mystery)
        return;
    auto* page = new NotebookPage(state.notebook, *mystery, Words(m_content.texts));
    connect(page, &NotebookPage::pencilled, this,
            [this](const campaign::Pencil& pencil) { m_play->carryOut(pencil); });
    m_stage.open(page);
    emit cue("page");
}

void Director::exportLog(const QString& text)
{
    const QDir folder(m_options.dataFolder);
    Diagnostics problems;
    const QString path =
        writeNumberedFile(folder.filePath("logs"), "battle-%1.txt", text.toUtf8(), problems);
    if (!path.isEmpty())
        m_stage.toast().tell(tr("Written to %1").arg(folder.relativeFilePath(path)));
    else
        m_stage.toast().warn(tr("The log was not written"), describe(problems));
}

void Director::openSettings()
{
    auto* page = new SettingsPage(m_settings);
    connect(page, &SettingsPage::controlsRequested, this, &Director::openControls);
    // Queued, because the page that asks does not outlive the answer.
    connect(page, &SettingsPage::languageChosen, this, &Director::changeLanguage,
            Qt::QueuedConnection);
    m_stage.open(page);
}

/// Screens make their words as they are built, so they are built again, around the same game.
void Director::changeLanguage()
{
    installLanguage(m_settings.current().language);
    if (m_play) {
        m_stage.present(nullptr);
        m_stage.closePages();
        m_play->makeScreens();
        m_play->follow(m_settings.current());
        m_play->settle();
        m_stage.present(m_play->screen());
        openPause();
    } else {
        showTitle();
    }
    openSettings();
    static_cast<SettingsPage*>(m_stage.front())->pointAt(SettingsModel::languageRow);
}

void Director::openCredits()
{
    m_stage.open(new ReferencePage(References::credits()));
}

/// A chapter outside the campaign has none.
void Director::openChapterCard()
{
    const std::string& chapter = m_play->playthrough()->state().chapter;
    if (m_content.orderOf(chapter) >= m_content.chapters.size())
        return;
    m_stage.open(
        new ChapterCard(m_content, *m_content.chapter(chapter), m_play->billing().puppets));
    emit cue("chapter");
}

void Director::openControls()
{
    m_stage.open(new ControlsPage(m_settings));
}

void Director::openDefeat()
{
    const Play::Billing billing = m_play->billing();
    const campaign::Playthrough* game = m_play->playthrough();
    DefeatPage::Ways ways{m_play->difficulty() != Difficulty::Easy, game != nullptr};
    if (game && game->restTrip() != campaign::RestTrip::None) {
        ways.rest = Words(m_content.texts).name("room", game->state().lastRest->room);
        ways.restReturns = game->restTrip() == campaign::RestTrip::ThereAndBack;
    }
    auto* page = new DefeatPage(billing.puppets, billing.hint, ways);
    connect(page, &DefeatPage::partyRequested, this, &Director::openParty);
    connect(page, &DefeatPage::restRequested, this,
            [this] { leaveMenusAnd(campaign::GoToRest{}); });
    page->setPostMortem(billing.postMortem);
    connect(page, &DefeatPage::retryRequested, this, &Director::retry);
    connect(page, &DefeatPage::easyRetryRequested, this, [this] {
        m_play->setDifficulty(Difficulty::Easy);
        retry();
    });
    connect(page, &DefeatPage::loadRequested, this, &Director::openLoad);
    connect(page, &DefeatPage::titleRequested, this, &Director::leaveForTitle);
    m_stage.open(page);
}

void Director::openVictory()
{
    auto* page = new VictoryPage(m_play->billing().puppets);
    connect(page, &VictoryPage::retryRequested, this, &Director::retry);
    connect(page, &VictoryPage::titleRequested, this, &Director::leaveForTitle);
    m_stage.open(page);
}

void Director::tell(const QString& name, const QuestionPage::Wording& wording)
{
    m_stage.open(new QuestionPage(name, wording, {{"go-on", tr("Go on")}}));
}

} // namespace ratking::ui
