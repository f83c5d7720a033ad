#pragma once

#include "core/campaign/playthrough.h"
#include "ui/stage/screen.h"
#include "ui/storage/settings.h"

namespace ratking::ui {

class HistoryModel;

/// Something being played, with the screens that show it: the story, or one scenario.
class Play : public QObject {
    Q_OBJECT

public:
    enum class Standing {
        Playing,
        Defeated,
        Victorious, ///< In a scenario. The story goes straight on from a victory.
        Finished,   ///< The story has no more chapters.
    };

    /// What the menus say of it, in the current language.
    struct Billing {
        QString chapter;
        QString place;
        QString goal;
        QString hint;
        QStringList puppets;
        QStringList postMortem; ///< What decided the battle, if it was lost.
    };

    virtual Screen* screen() = 0;
    virtual Standing standing() const = 0;
    virtual Billing billing() const = 0;
    virtual QString music() const = 0;
    /// What a save would hold, or null if this cannot be saved.
    virtual const campaign::Playthrough* playthrough() const = 0;

    virtual battle::Difficulty difficulty() const = 0;
    virtual void setDifficulty(battle::Difficulty difficulty) = 0;
    /// Begins the battle that has just ended again.
    virtual void retry() = 0;
    /// Does nothing unless there is a playthrough().
    virtual void carryOut(const campaign::Command& /*command*/) {}

    /// Makes the screens anew, in the language that is now installed. The game is untouched.
    virtual void makeScreens() = 0;
    virtual void follow(const Preferences& preferences) = 0;
    /// Brings whatever is typing or gliding to its end.
    virtual void settle() {}

signals:
    /// The screen, the standing or the music is not what it was.
    void movedOn();
    void cue(const QString& sound);
    void partyRequested();
    void journalRequested();
    void historyRequested(ratking::ui::HistoryModel& history);
    void notebookRequested();
    /// The party has rested, and had its talk.
    void restReached();
    void travelRequested();
    void worthSaving();
    void battleEnded(const ratking::campaign::Recording& recording);
    void logExported(const QString& text);
    void faulted(const ratking::Diagnostics& faults);
    void battleSpeedChosen(ratking::ui::BattleSpeed speed);
    void autoAdvanceChosen(bool automatic);
    /// The player tried to skip a line that they have not read.
    void skipRefused();
};

} // namespace ratking::ui
