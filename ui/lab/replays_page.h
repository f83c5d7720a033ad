#pragma once

#include "core/lab/acquaintance.h"
#include "ui/lab/lines_page.h"
#include "ui/storage/replay_shelf.h"

namespace ratking::ui {

/// The bill's, if the game has it, and otherwise the Battle Lab's.
QString backdropFor(const campaign::Bill& bill, const content::Content& content);

/// Every file among the replays, the newest first. One with strangers in it is not described.
class ReplaysPage : public LinesPage {
    Q_OBJECT

public:
    /// Both references must outlive this.
    ReplaysPage(const ReplayShelf& shelf, const lab::Acquaintance& met);

    /// "Battle Lab", "Versus", or the room of a battle from the story.
    static QString placeOf(const campaign::Bill& bill, Words words);

signals:
    void chosen(const ratking::campaign::Replay& replay);

protected:
    void act(Action action) override;

private:
    struct Reel {
        ReplayFile file;
        std::optional<campaign::Replay> replay;
        Diagnostics problems;
    };

    QList<Line> lines();
    Line lineFor(const Reel& reel);
    Notes notesOn(const Reel& reel) const;
    QString outcomeOf(const campaign::Replay& replay) const;
    bool spoils(const campaign::Replay& replay) const;
    void watch(const campaign::Replay& replay);

    const ReplayShelf& m_shelf;
    const lab::Acquaintance& m_met;
    std::vector<Reel> m_reels;
};

} // namespace ratking::ui
