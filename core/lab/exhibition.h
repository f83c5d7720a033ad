#pragma once

#include "core/campaign/fight.h"
#include "core/content/content.h"
#include "core/lab/tactics.h"

namespace ratking::lab {

/// Who plays each side.
struct Seats {
    std::optional<BotKind> partyBot; ///< With none, a person.
    bool enemiesByHand = false;      ///< Otherwise the Source's mind.
};

/// A battle outside the story, with every number in the open. A person or a bot plays either side,
/// and it can be wound back. The Battle Lab, puzzles, versus and replays that are taken over are
/// all one of these.
class Exhibition {
public:
    struct Terms {
        Seats seats;
        battle::Handicap handicap;
        Seed seed = 0; ///< For the mind's dice and the bot's.
        /// The enemies' picks for the first turns, which the party is shown.
        std::vector<battle::Picks> script;
    };
    /// What the mind had in view for a turn that has been played.
    struct Thought {
        int index = 0; ///< See turn().
        int turn = 0;  ///< As the board counts.
        mind::Plan plan;
    };

    /// Goes on from `from`, whose deeds must be whole turns that the rules allow. `content` must
    /// outlive this.
    Exhibition(const content::Content& content, campaign::Record from, Terms terms);

    /// It is a new one after stepBack(), restart() and reseat().
    const campaign::Fight& fight() const { return *m_fight; }
    const Seats& seats() const { return m_terms.seats; }
    /// The latest that has begun, counted from 0. Under tempo each entity's counts.
    int turn() const;
    const std::vector<Thought>& thoughts() const { return m_thoughts; }

    bool waitsForBot() const;
    /// A person's press. False if it is refused, as it is while the menu is a bot's.
    bool apply(const battle::MenuInput& input);
    void letBotPick();
    bool proceed();

    bool canStepBack() const;
    /// To the start of the latest turn that has been played and had anything to pick in it. Given
    /// the same picks, it then goes the same way again.
    void stepBack();
    void restart() { begin({}); }
    /// Begins the turn in hand again with these players.
    void reseat(const Seats& seats);

private:
    void begin(const campaign::Deeds& past);
    void takeNote();

    const content::Content& m_content;
    battle::Setup m_setup;
    Terms m_terms;
    std::unique_ptr<campaign::Fight> m_fight;
    std::map<int, Dice> m_mindDice; ///< As each turn found them.
    std::vector<Thought> m_thoughts;
};

} // namespace ratking::lab
