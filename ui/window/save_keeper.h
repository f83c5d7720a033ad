#pragma once

#include "ui/storage/save_shelf.h"
#include "ui/window/play_clock.h"
#include "ui/window/stage.h"

#include <QTimer>

namespace ratking::ui {

enum class Autosaving { On, Off };

/// Saves the game that is on the stage, with its picture and its play time, and tells the player.
class SaveKeeper : public QObject {
    Q_OBJECT

public:
    /// Both references must outlive this.
    SaveKeeper(Stage& stage, const QString& folder, const content::Content& content);

    const SaveShelf& shelf() const { return m_shelf; }

    /// `game` must last until the next call. It is null while there is nothing that can be saved.
    void follow(const campaign::Playthrough* game, Autosaving autosaving, int secondsPlayed = 0);
    void stopAutosaving() { m_autosaving = Autosaving::Off; }

    /// For a game that is about to be left. True as well if there is nothing that should be saved.
    bool autosave(Diagnostics& problems);
    bool saveInto(int slot, Diagnostics& problems);

    /// These three tell the player how it went.
    void autosaveInPassing();
    void keepCrossroads();
    void quickSave();

    /// That of the game in play, or with none in play, the newest.
    std::optional<QString> quickSavePath() const;

signals:
    void cue(const QString& sound);

private:
    SaveShelf::Moment moment() const { return {*m_game, m_clock.seconds()}; }
    void takeThumbnail(const QString& savePath);
    void followAttention();

    Stage& m_stage;
    SaveShelf m_shelf;
    const campaign::Playthrough* m_game = nullptr;
    Autosaving m_autosaving = Autosaving::Off;
    PlayClock m_clock;
    QTimer m_shutter;
    QString m_awaitingThumbnail;
};

} // namespace ratking::ui
