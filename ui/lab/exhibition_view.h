#pragma once

#include "ui/battle/battle_view.h"

namespace ratking::ui {

/// The battle screen, with the two tools of the Battle Lab under its Menu button.
class ExhibitionView : public BattleView {
    Q_OBJECT

public:
    enum class Tools : std::uint8_t { None, Lab, Puzzle };

    explicit ExhibitionView(Tools tools);

signals:
    void stepBackRequested();
    /// For the mind's reasons, or a puzzle's hint.
    void explanationRequested();

protected:
    void act(Action action) override;

private:
    Tools m_tools;
};

} // namespace ratking::ui
