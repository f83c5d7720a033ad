#pragma once

#include "core/lab/scenes.h"
#include "ui/menus/question_page.h"
#include "ui/storage/read_lines.h"
#include "ui/window/play.h"
#include "ui/window/save_keeper.h"
#include "ui/window/sideshows.h"
#include "ui/window/stage.h"

namespace ratking::ui {

class DuelPlay;
class PausePage;
struct Mod;

/// How the program was asked to run.
struct GameOptions {
    QString dataFolder; ///< For the saves and the settings.
    /// Where a new game's cursor starts, and what a game that is jumped into is played on.
    battle::Difficulty difficulty = battle::Difficulty::Intended;
    std::optional<Seed> seed; ///< For every new game; otherwise each draws its own.
    bool autosaves = true;
    QStringList mods; ///< The folders that were given with --mod.
};

/// Decides what is on the stage: it starts, saves and ends games, and leads from menu to menu.
class Director : public QObject {
    Q_OBJECT

public:
    /// All three references must outlive this.
    Director(Stage& stage, const content::Content& content, Settings& settings,
             GameOptions options);

    /// The menus, and every place in the campaign.
    static QStringList sceneNames(const content::Content& content);

    void showTitle();
    void resume(campaign::LoadedGame loaded);
    void playScenario(battle::Scenario scenario);
    void watch(campaign::Replay replay) { m_sideshows.watch(std::move(replay)); }
    /// False if there is no such scene. A game that is jumped into never autosaves.
    bool jumpTo(const QString& scene);
    void tellOfBroken(const QList<Mod>& mods);

    /// Autosaves, and says whether the program may end. If the save failed, the player is asked.
    bool readyToQuit();
    /// What is being played, if anything.
    Play* play() const { return m_play.get(); }

signals:
    void cue(const QString& sound);
    /// An empty id is silence.
    void musicWanted(const QString& piece);
    void quitRequested();
    /// Other mods are wanted, so the content must be loaded again, for a new window.
    void reloadRequested();

private:
    enum class Playing { FirstTime, SecondTime };
    enum class DuelScene { Assigning, UnderWay, Lesson };
    using MenuScenes = std::vector<std::pair<QString, void (*)(Director&)>>;

    static const MenuScenes& menuScenes();

    void start(std::unique_ptr<Play> play, Autosaving autosaving, int secondsPlayed = 0);
    void startStory(campaign::State state, Autosaving autosaving);
    void startNewGame(battle::Difficulty difficulty, Playing playing);
    void skipTo(campaign::Activity activity);
    Seed drawSeed() const;
    void followPlay();
    void sound(const QString& id);
    void retry();
    /// For a command that takes the party somewhere else.
    void leaveMenusAnd(const campaign::Command& command);

    void exportLog(const QString& text);

    // In director_duels.cpp.
    void openDuels();
    DuelPlay& playDuel(const duel::Rival& rival, Seed seed);
    void offerRematch(const duel::Match& match);
    void jumpToDuel(DuelScene scene);

    // In director_endings.cpp.
    void openEnd();
    void openCurtainCall();
    void askAboutMemory(battle::Difficulty difficulty);

    // In director_menus.cpp.
    void openTitle();
    void openContentNote();
    void openFirstDifficulty();
    void openPause();
    void openDifficulty(PausePage& pause);
    void openParty();
    void openJournal();
    void openNotebook();
    void openSettings();
    void changeLanguage();
    void openCredits();
    void openChapterCard();
    void openControls();
    void openDefeat();
    void openVictory();
    void tell(const QString& name, const QuestionPage::Wording& wording);

    // In director_saves.cpp.
    void openSave();
    void openLoad();
    void saveInto(int slot);
    bool load(const QString& path);
    void continueFrom(const QString& path);
    void openRecap();
    void quickLoad();
    void leaveForTitle();
    void askToLeaveUnsaved(const Diagnostics& problems, const std::function<void()>& leave);

    // In director_mods.cpp.
    void openMods();
    void standAt(const QString& scene);

    // In director_stops.cpp.
    void openRest();
    void openTravel();
    void openSurroundings();

    Stage& m_stage;
    const content::Content& m_content;
    Settings& m_settings;
    GameOptions m_options;
    SaveKeeper m_saves;
    lab::SceneFinder m_scenes;
    Sideshows m_sideshows;
    ReadLines m_read{QDir(m_options.dataFolder).filePath("read.txt")};

    std::unique_ptr<Play> m_play;
    std::string m_chapter; ///< The one that the play was in when it was last followed.
    std::vector<std::string> m_duelAbilities; ///< As last assigned in the Duel menu.
    QPointer<QuestionPage> m_unsavedQuestion;
};

} // namespace ratking::ui
