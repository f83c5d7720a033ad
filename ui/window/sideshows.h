#pragma once

#include "ui/lab/setup_page.h"
#include "ui/menus/command_list.h"
#include "ui/storage/lab_shelf.h"
#include "ui/storage/replay_shelf.h"
#include "ui/storage/save_shelf.h"
#include "ui/window/exhibition_play.h"
#include "ui/window/stage.h"

namespace ratking::ui {

class ReplayPlay;

/// Leads from page to page in the Battle Lab, versus and the replays, and records every battle.
class Sideshows : public QObject {
    Q_OBJECT

public:
    /// What only the director can do. Each of the first two ends whatever was being played.
    struct House {
        std::function<void(std::unique_ptr<Play>)> start;
        std::function<void()> showTitle;
        std::function<void()> openSettings;
        std::function<Seed()> drawSeed;
    };

    /// The references must outlive this.
    Sideshows(Stage& stage, const content::Content& content, const SaveShelf& saves,
              const QString& dataFolder, House house);

    static QStringList sceneNames();
    /// From the title. The scene must be one of those.
    void jumpTo(const QString& scene);

    /// These three are opened over the title. The first is false if no enemy can be had.
    bool openLab();
    void openVersus();
    void openReplays();
    ReplayPlay& watch(campaign::Replay replay);
    /// Opens the menu of `play` if it is one of ours, and says whether it was.
    bool pause(Play& play);

    void record(const campaign::Recording& recording);

private:
    using Scenes = std::vector<std::pair<QString, void (*)(Sideshows&)>>;

    // In sideshows_scenes.cpp.
    static const Scenes& scenes();
    /// Opens the Lab, and takes each of these lines in turn.
    void openLabAt(const QStringList& path);
    bool beginSampleVersus();
    void watchSample();

    const lab::Acquaintance& meetEveryone();
    void open(LinesPage* page);
    void tell(const QString& name, const QString& heading, const QString& text);
    void openSetup();
    void openPuzzles();
    void exhibit(ExhibitionPlay::Programme programme);
    void beginBench();
    void beginPuzzle(const content::Puzzle& puzzle);
    void beginVersus(const battle::Setup& setup);
    void takeOver(const ReplayPlay& play);
    void drawCurtain(const ExhibitionPlay& play, battle::Side side);
    void explain(const ExhibitionPlay& play);
    void openReasons(const lab::Exhibition& exhibition);
    void saveScenario(battle::Scenario design, const campaign::Deeds& deeds);

    // In sideshows_intervals.cpp.
    void openInterval(ExhibitionPlay& play);
    QList<MenuCommand> labCommands(ExhibitionPlay& play);
    QList<MenuCommand> puzzleCommands(ExhibitionPlay& play);
    QList<MenuCommand> versusCommands(ExhibitionPlay& play);
    QList<MenuCommand> replayCommands(ReplayPlay& play);
    QList<MenuCommand> framed(QList<MenuCommand> commands, bool canResume);
    /// A command that closes the menu, or that goes back to the title, and then does `what`.
    std::function<void()> resumeAnd(const std::function<void()>& what);
    std::function<void()> leaveFor(const std::function<void()>& what);

    Stage& m_stage;
    const content::Content& m_content;
    const SaveShelf& m_saves;
    House m_house;
    LabShelf m_labShelf;
    ReplayShelf m_replays;
    std::optional<lab::Acquaintance> m_met; ///< As it was when a mode was last opened.
    LabBench m_bench;
};

} // namespace ratking::ui
