#pragma once

#include "core/lab/acquaintance.h"
#include "core/lab/exhibition.h"
#include "ui/lab/lines_page.h"

namespace ratking::ui {

/// The battle that is on the Battle Lab's bench.
struct LabBench {
    battle::Scenario scenario; ///< With the turns that a file gave it, until anything is changed.
    lab::Seats seats;
    std::string backdrop;

    battle::Setup& edit()
    {
        scenario.turns.clear();
        return scenario.setup;
    }
};

/// Who plays the battle on the bench, its luck, and who is in it.
class SetupPage : public LinesPage {
    Q_OBJECT

public:
    /// Both references must outlive this.
    SetupPage(LabBench& bench, const lab::Acquaintance& met);

    /// What the player of a side is called, and the seats with the next one in its place.
    static QString playerOf(battle::Side side, const lab::Seats& seats);
    static lab::Seats withNextPlayer(battle::Side side, lab::Seats seats, int by = 1);
    static QString seatOf(battle::Side side);

signals:
    void beginRequested();
    void saveRequested();

private:
    QList<Line> lines();
    QList<Line> sideLines(battle::Side side);
    QList<Line> luckLines();
    Notes overview(const QString& remark, std::optional<battle::Slot> marked = {}) const;
    void add(battle::Side side);
    void openFighter(std::size_t index);

    LabBench& m_bench;
    const lab::Acquaintance& m_met;
};

} // namespace ratking::ui
