#pragma once

#include "core/campaign/fight.h"
#include "ui/battle/battle_view.h"

class QAbstractItemView;

namespace ratking::test {

/// A scenario on a real BattleView, wired to its Fight as the window wires it. Every model is
/// watched by a QAbstractItemModelTester.
class Bout {
public:
    explicit Bout(const battle::Scenario& scenario,
                  battle::Difficulty difficulty = battle::Difficulty::Intended);

    void press(const QList<Qt::Key>& keys);
    void clickRow(const char* list, int row);
    void clickFigure(battle::Slot who);
    void clickButton(const char* name);
    /// Takes what is under the cursor for everyone, and confirms the turn.
    void confirmTurn();
    /// Lets time pass until the turn has been played out. Gives the seconds that took.
    qreal watch();

    ui::Presenter& presenter() const { return *view.findChild<ui::Presenter*>(); }
    QAbstractItemView& list(const char* name) const;
    /// Every line of the log, indented by its depth.
    QStringList log() const;

    campaign::Fight fight;
    ui::BattleView view;
    bool left = false; ///< The player has gone on from the finished battle.
};

} // namespace ratking::test
