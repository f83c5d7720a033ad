#pragma once

#include "ui/battle/battle_view.h"
#include "ui/window/play.h"

namespace ratking::ui {

/// One battle from a scenario file, with no story around it and nothing to save.
class ScenarioPlay : public Play {
    Q_OBJECT

public:
    /// `content` must outlive this.
    ScenarioPlay(const content::Content& content, battle::Scenario scenario,
                 battle::Difficulty difficulty);

    Screen* screen() override { return &*m_view; }
    Standing standing() const override { return m_standing; }
    Billing billing() const override;
    QString music() const override { return QStringLiteral("battle"); }
    const campaign::Playthrough* playthrough() const override { return nullptr; }

    battle::Difficulty difficulty() const override { return m_difficulty; }
    void setDifficulty(battle::Difficulty difficulty) override;
    void retry() override;

    void makeScreens() final;
    void follow(const Preferences& preferences) override;
    void settle() override { m_view->settle(); }

private:
    battle::DifficultyRules rulesInForce() const;
    void begin();
    void show();
    void finishTurn();

    const content::Content& m_content;
    battle::Scenario m_scenario;
    battle::Difficulty m_difficulty;
    Standing m_standing = Standing::Playing;
    std::optional<campaign::Fight> m_fight;
    std::optional<BattleView> m_view;
};

} // namespace ratking::ui
