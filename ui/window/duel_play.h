#pragma once

#include "ui/duel/duel_view.h"
#include "ui/window/play.h"

namespace ratking::ui {

/// One duel from the Duel menu, with no story around it and nothing to save.
class DuelPlay : public Play {
    Q_OBJECT

public:
    /// `content` and `rival` must outlive this.
    DuelPlay(const content::Content& content, const duel::Rival& rival,
             const std::vector<std::string>& abilities, Seed seed, battle::Difficulty difficulty);

    const duel::Match& match() const { return m_match; }
    /// A bot plays for this long, and on until the rival is casting and the party is not.
    void skip(battle::Ticks ticks);

    Screen* screen() override { return &*m_view; }
    Standing standing() const override { return Standing::Playing; }
    Billing billing() const override;
    QString music() const override { return QString::fromUtf8(duel::music); }
    const campaign::Playthrough* playthrough() const override { return nullptr; }

    battle::Difficulty difficulty() const override { return m_difficulty; }
    void setDifficulty(battle::Difficulty difficulty) override;
    void retry() override;

    void makeScreens() final;
    void follow(const Preferences& preferences) override;

signals:
    void finished();

private:
    Hundredths damageToParty() const;
    void show();

    const content::Content& m_content;
    Dice m_seeds;
    battle::Difficulty m_difficulty;
    duel::Match m_match;
    std::optional<DuelView> m_view;
};

} // namespace ratking::ui
