#pragma once

#include "ui/battle/battle_view.h"
#include "ui/duel/duel_view.h"
#include "ui/window/cave_presenter.h"
#include "ui/window/dialogue_presenter.h"
#include "ui/window/play.h"
#include "ui/window/room_presenter.h"

namespace ratking::ui {

/// The campaign being played: it carries its screens' commands to a Playthrough, and the results
/// back to whichever screen is then on.
class StoryPlay : public Play {
    Q_OBJECT

public:
    /// `read` must outlive this.
    StoryPlay(std::unique_ptr<campaign::Playthrough> game, ReadLines& read);

    Screen* screen() override;
    Standing standing() const override;
    Billing billing() const override;
    QString music() const override { return QString::fromStdString(m_game->music()); }
    const campaign::Playthrough* playthrough() const override { return m_game.get(); }

    battle::Difficulty difficulty() const override { return m_game->state().difficulty; }
    void setDifficulty(battle::Difficulty difficulty) override;
    void retry() override;
    void carryOut(const campaign::Command& command) override;

    void makeScreens() final;
    void follow(const Preferences& preferences) override;
    void settle() override;

private:
    /// How much of a conversation is passed over unseen.
    enum class Skipping : std::uint8_t { Nothing, Beats, Scene };

    void leaveRoomView();
    void connectDialogue();
    void skip(Skipping skipping);
    void rollBack();
    void finishTurn();
    void beginBattle();
    void offerStops(const world::Events& events);
    void connectDuel();
    void beginDuel();

    std::unique_ptr<campaign::Playthrough> m_game;
    ReadLines& m_read;
    std::optional<RoomPresenter> m_room;
    std::optional<CavePresenter> m_cave;
    std::optional<DialoguePresenter> m_dialogue;
    std::optional<BattleView> m_battle;
    bool m_resting = false; ///< From using a rest until the party is free again.
    std::optional<DuelView> m_duel;
    Skipping m_skipping = Skipping::Nothing;
    bool m_skipsUnread = false;
};

} // namespace ratking::ui
