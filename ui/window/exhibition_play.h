#pragma once

#include "core/lab/exhibition.h"
#include "ui/lab/exhibition_view.h"
#include "ui/window/sideshow_play.h"

#include <QTimer>

namespace ratking::ui {

/// A battle of the Battle Lab, a puzzle or a match of versus, on the battle screen.
class ExhibitionPlay : public SideshowPlay {
    Q_OBJECT

public:
    struct Programme {
        campaign::Bill bill;
        campaign::Record from;
        lab::Exhibition::Terms terms;
        const content::Puzzle* puzzle = nullptr;
    };

    /// `content` must outlive this.
    ExhibitionPlay(const content::Content& content, Programme programme);

    const Programme& programme() const { return m_programme; }
    const lab::Exhibition& exhibition() const { return m_exhibition; }
    bool isVersus() const { return m_programme.terms.handicap.versus; }
    /// The battle has ended, or the puzzle's turn has been played.
    bool isOver() const;
    bool isSolved() const;

    /// Asks for the curtain, or sets a bot going, if either is due.
    void goOn();
    void stepBack();
    void reseat(const lab::Seats& seats);

    Screen* screen() override { return &*m_view; }
    Billing billing() const override;
    void retry() override;

    void makeScreens() override;
    void follow(const Preferences& preferences) override;
    void settle() override { m_view->settle(); }

signals:
    /// It is over, and the screen has shown how.
    void finished();
    /// In versus, before the side's menu may be seen.
    void curtainWanted(ratking::battle::Side side);
    void explanationRequested();

private:
    void show();
    void showAfresh();
    void takeIn();
    void finishTurn();

    const content::Content& m_content;
    Programme m_programme;
    lab::Exhibition m_exhibition;
    std::optional<ExhibitionView> m_view;
    /// A bot picks from the event loop, so that skipping one turn does not play out the battle.
    QTimer m_botsTurn;
    std::optional<std::pair<int, battle::Side>> m_unveiled; ///< The turn and the menu, in versus.
};

} // namespace ratking::ui
