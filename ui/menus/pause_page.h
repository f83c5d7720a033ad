#pragma once

#include "core/battle/difficulty.h"
#include "ui/menus/command_page.h"

namespace ratking::ui {

/// The menu over a game in progress. Resuming dismisses it.
class PausePage : public CommandPage {
    Q_OBJECT

public:
    /// Where the game stands. A scenario has no goal and cannot be saved.
    struct Situation {
        QString chapter;
        QString place;
        QString goal;
        battle::Difficulty difficulty{};
        bool canSave = true;
        bool canArrange = false;
        bool hasWayBack = false; ///< To where the party was before it went to the last rest.
        bool canGoToRest = false;
    };

    explicit PausePage(const Situation& situation);

    void setDifficulty(battle::Difficulty difficulty);

signals:
    void partyRequested();
    void wayBackRequested();
    void restRequested();
    void saveRequested();
    void journalRequested();
    void loadRequested();
    void difficultyRequested();
    void settingsRequested();
    void controlsRequested();
    void titleRequested();
    void quitRequested();

protected:
    void paintStage(QPainter& painter) override;

private:
    Situation m_situation;
};

} // namespace ratking::ui
