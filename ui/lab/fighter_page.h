#pragma once

#include "ui/lab/setup_page.h"

namespace ratking::ui {

/// One fighter on the Battle Lab's bench: who, their numbers, their kit and how they start.
class FighterPage : public LinesPage {
    Q_OBJECT

public:
    /// Both references must outlive this.
    FighterPage(LabBench& bench, std::size_t index, const lab::Acquaintance& met);

    /// A page of everyone who has been met, those who belong on `side` first. It is dismissed
    /// once `take` has had the one that was picked.
    static LinesPage* casting(const lab::Acquaintance& met, const std::string& backdrop,
                              battle::Side side,
                              const std::function<void(const battle::Combatant&)>& take);

protected:
    void act(Action action) override;

private:
    const battle::Combatant& fighter() const { return m_bench.scenario.setup.combatants[m_index]; }
    battle::Combatant& edit() { return m_bench.edit().combatants[m_index]; }
    const battle::Rulebook& rules() const { return m_met.content().rules; }
    Words words() const { return Words(m_met.content().texts); }

    QList<Line> lines();
    QList<Line> numberLines();
    QList<Line> moveLines();
    QList<Line> gearLines();
    QList<Line> statusLines();
    Line opening(const QString& id, const QString& label, std::size_t count,
                 QList<Line> (FighterPage::*source)());
    Notes sheet() const;
    void recast();
    void remove();

    LabBench& m_bench;
    std::size_t m_index;
    const lab::Acquaintance& m_met;
    int m_stride = 10; ///< Of the numbers.
    HintButton* m_strideButton;
    /// What can be ticked: what has been met, and whatever else the fighter came with.
    std::vector<battle::MoveId> m_moves;
    std::vector<battle::PassiveId> m_gear;
};

} // namespace ratking::ui
