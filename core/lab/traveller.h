#pragma once

#include "core/lab/duels.h"
#include "core/lab/pathfinder.h"
#include "core/lab/tactics.h"

namespace ratking::lab {

/// The next press on the way to `wanted`, which must hold a legal pick for each member who has one.
battle::MenuInput pressFor(const battle::Menu& menu, const battle::Picks& wanted);

/// Presses the battle menu's buttons, one at a time, to make the picks that a bot wants.
class MenuHand {
public:
    battle::MenuInput next(BotKind bot, const campaign::Fight& fight, Dice& dice);

private:
    battle::Picks m_wanted;
    std::optional<battle::Observation> m_wantedFor;
};

/// A bot that plays the campaign. It only reads the playthrough, and says what a player would
/// press.
class Traveller {
public:
    Traveller(BotKind bot, Seed seed, Optional optional)
        : m_bot(bot),
          m_dice(seed, DiceStream::Bot),
          m_legs(optional)
    {
    }

    campaign::Command next(const campaign::Playthrough& game);
    /// Whether it has been everywhere, and said everything, too often to hope for more.
    bool isLost() const;

private:
    campaign::Command heed(const campaign::Notice& notice, const campaign::Playthrough& game);
    campaign::Command explore(const campaign::Playthrough& game);
    campaign::Command playDuel(const duel::Match& match);
    campaign::Choose choose(const std::vector<story::Option>& options);

    BotKind m_bot;
    Dice m_dice;
    Pathfinder m_legs;
    MenuHand m_hand;
    std::optional<DuelHand> m_duelHand;
    bool m_hasRested = false;
    std::deque<campaign::SwapKit> m_swaps;
    content::ById<int> m_timesChosen;
    int m_mostRepeats = 0;
};

} // namespace ratking::lab
