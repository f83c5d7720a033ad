#pragma once

#include "core/campaign/commands.h"
#include "core/campaign/conversation.h"
#include "core/campaign/fight.h"
#include "core/campaign/hosts.h"
#include "core/content/script_interface.h"
#include "core/duel/match.h"
#include "core/world/walk.h"

#include <memory>

namespace ratking::campaign {

enum class Activity : std::uint8_t {
    Exploring,
    Talking,
    Fighting,
    Duelling,
    Defeated, ///< Waiting for a Retry or a GoToRest.
    Finished, ///< An epilogue has ended, or the last chapter there is.
};

/// What GoToRest would do.
enum class RestTrip : std::uint8_t {
    None,
    OneWay,       ///< The party is free at the rest, and GoBack brings it here again.
    ThereAndBack, ///< The story cannot wait: the stacks are refilled, and the battle begins again.
    BeforeTheEnding, ///< After the credits: the choice of an ending is open again.
};

/// A game in progress: it takes commands, and says what is on.
class Playthrough {
public:
    /// The state of a new game.
    static State newGame(const content::Content& content, Seed seed, battle::Difficulty difficulty);

    /// Goes on from `state`, whose ids must all be known to `content`, which must outlive this.
    Playthrough(const content::Content& content, State state,
                Audience audience = Audience::Watching);
    Playthrough(const Playthrough&) = delete;
    Playthrough& operator=(const Playthrough&) = delete;

    Outcome apply(const Command& command);

    Activity activity() const;
    /// Changes whenever a new conversation or fight begins, so that a view knows to start afresh.
    int sceneNumber() const { return m_sceneNumber; }
    const content::Content& content() const { return m_content; }
    const State& state() const { return m_state; }
    /// The piece that should be playing.
    const std::string& music() const;

    /// The room is always there, behind whatever else is on.
    const world::Walk& walk() const { return m_walk; }
    const world::Progress& progress() const { return m_progress; }
    /// While Talking; otherwise null.
    const Conversation* conversation() const;
    /// While Fighting or Defeated; otherwise null. It may go with any Advance but one between
    /// two turns, and goes with a Retry or a GoToRest.
    const Fight* fight() const { return m_runner ? nullptr : m_fight.get(); }
    /// While Duelling; otherwise null. It goes with the Advance after its verdict.
    const duel::Match* match() const { return m_match.get(); }
    /// The id of the fight's encounter.
    const std::string& encounter() const { return m_encounter; }
    /// The backdrop of the conversation or the fight.
    const std::string& backdrop() const;
    /// The node that is running, or empty.
    std::string node() const { return m_runner ? m_runner->node() : std::string(); }

    /// Whether an Arrangement is in order: at any time but in the middle of a battle.
    bool canArrange() const { return !m_match && (!m_fight || m_defeated); }
    RestTrip restTrip() const;

    /// The conversations that are over, and then all that has been said since the checkpoint.
    History history() const;
    /// Only the former, which a save holds; remember() puts them back.
    const History& earlierHistory() const { return m_earlier; }
    void remember(History earlier);
    /// Whether this conversation has had a line or a choice since it began, or since its battle.
    bool canRollBack() const { return conversation() && !m_turnedPages.empty(); }
    /// Takes back the last line or answer, and all that came of it. False if it cannot. A fight
    /// that the conversation has interrupted is made anew.
    bool rollBack();

    /// What a save holds: the state when the conversation or fight began, and the commands since.
    const State& checkpoint() const;
    const std::vector<Command>& sinceCheckpoint() const { return m_sinceCheckpoint; }

private:
    std::optional<Refusal> obey(const world::Command& command);
    std::optional<Refusal> obey(Advance);
    std::optional<Refusal> obey(Choose choice);
    std::optional<Refusal> obey(const battle::MenuInput& input);
    std::optional<Refusal> obey(Retry);
    std::optional<Refusal> obey(GoToRest);
    std::optional<Refusal> obey(GoBack);
    std::optional<Refusal> obey(const TravelTo& travel);
    std::optional<Refusal> obey(SetDifficulty change);
    std::optional<Refusal> obey(const Arrangement& arrangement);
    std::optional<Refusal> obey(const Pencil& pencil);

    void carryOn();
    const content::Chapter* nextChapter() const;
    bool begin(const Task& task);
    void beginScene(const std::string& node);
    bool stepScript();
    bool follow(const content::Direction& direction, const Location& where);
    bool changeParty(const content::Direction& direction);
    bool announce(const Notice& notice, const char* sound);

    // In playthrough_history.cpp.
    void endConversation();
    bool turnsPage(const Command& command) const;

    // In playthrough_rooms.cpp.
    void meet(const world::Event& event);
    void moveTo(world::Walk walk);
    bool tryPiece(const std::string& key);
    bool rest();
    bool tell(const Notice& notice, const char* sound);
    void tripToRest();

    // In playthrough_duel.cpp.
    bool startDuel(const std::string& rival, const Location& where);
    std::optional<Refusal> obey(const duel::Command& command);
    std::optional<Refusal> finishDuel();
    void mergeWaits();

    // In playthrough_battle.cpp.
    bool startFight(const std::string& encounter);
    const world::Piece* challenger() const;
    void queueTalk();
    void queueRemarks();
    bool runsInSilence(const std::string& node);
    bool finishTurn();
    void queueReckonings();
    void sway(const std::string& fighter, const Fight::Sway& effect);
    void undoConversation();

    const content::Content& m_content;
    Audience m_audience;
    State m_state;
    StoryProgress m_progress;
    world::Walk m_walk;

    std::optional<story::Runner> m_runner;
    std::optional<story::Runner> m_waitingScript; ///< At its <<battle>>.
    std::deque<std::string> m_asides; ///< Nodes to run before the fight or that script goes on.
    std::optional<content::Direction> m_loot; ///< To be given once its cache has been announced.
    std::optional<Conversation> m_conversation;
    std::unique_ptr<Fight> m_fight;
    std::unique_ptr<duel::Match> m_match; ///< The runner waits at its <<duel>>.
    std::string m_encounter;
    State m_beforeFight;
    bool m_defeated = false;
    int m_sceneNumber = 0;

    State m_checkpoint;
    std::vector<Command> m_sinceCheckpoint;
    std::vector<std::size_t> m_turnedPages; ///< Those of them that rollBack() may go back before.
    History m_earlier;
    Outcome m_outcome; ///< Of the command being obeyed.
};

} // namespace ratking::campaign
