#pragma once

#include "core/base/dice.h"
#include "core/battle/difficulty.h"
#include "core/campaign/grimoire.h"
#include "core/campaign/journal.h"
#include "core/campaign/notebook.h"
#include "core/content/content.h"
#include "core/mind/memory.h"
#include "core/world/tableau.h"

#include <deque>

namespace ratking::campaign {

/// An orb as it is carried between battles.
struct HeldOrb {
    std::string move;
    int stacksSpent = 0;

    bool operator==(const HeldOrb&) const = default;
};

/// Somebody in the party, and what the Source has seen of them in the battles that they did not
/// lose.
struct Companion {
    std::string id;
    std::vector<HeldOrb> orbs;
    content::ById<int> timesUsed; ///< By move.
    int timesDown = 0;
    std::vector<std::string> gear;
    bool benched = false;

    bool operator==(const Companion&) const = default;
};

/// What a loadout gives one member.
struct Outfit {
    std::vector<std::string> orbs;
    std::vector<std::string> gear;
    bool benched = false;

    bool operator==(const Outfit&) const = default;
};

/// By member.
using Loadout = content::ById<Outfit>;

/// Somewhere that the party has stood.
struct Spot {
    std::string room;
    world::Cell cell;
    world::Direction facing = world::Direction::South;
    world::Tableau tableau;

    bool operator==(const Spot&) const = default;
};

/// The leader is dreaming, and walks alone.
struct Nightmare {
    Spot waking; ///< Where the party is meanwhile.
    std::string music;
    std::set<std::string, std::less<>> keys; ///< Those that are dreamt are not kept.
    /// What is still to come of one that the seed put together.
    std::vector<std::string> rooms;
    std::string encounter;

    bool operator==(const Nightmare&) const = default;
};

/// What was done with a named enemy.
enum class Fate : std::uint8_t { Spared, Finished };

/// Something that is due before the party may walk again.
struct Task {
    enum class Kind : std::uint8_t {
        Talk,        ///< Run the node `id`.
        Fight,       ///< Win the encounter `id`.
        Remove,      ///< Take away the piece `id`, which is "room/piece".
        Rest,        ///< Refill the stacks, and say so.
        NextChapter, ///< Waits here at the end of the last chapter, for a release that has more.
        Try,         ///< Take the key, open the cache or try the lock that is the piece `id`.
        Wake,        ///< Walk out of a query, immune for the rest of the chapter `id`.
        Ending,      ///< Leave the last chapter for the epilogue `id`.
        Share,       ///< The Source tells the chapter's enemies what it has seen, and says so.
    };

    Kind kind = Kind::Talk;
    std::string id;

    bool operator==(const Task&) const = default;
};

/// All of a playthrough that outlasts a conversation or a battle. It names everything by string id,
/// so that it still means the same after the content has been edited.
struct State {
    Seed seed = 0;
    battle::Difficulty difficulty = battle::Difficulty::Intended;
    Dice battleDice;
    Dice mindDice;
    Dice storyDice;

    std::string chapter;
    std::string room;
    world::Cell cell;
    world::Direction facing = world::Direction::South;
    world::Tableau tableau;
    bool spotted = false; ///< By the enemy who was last touched.
    std::optional<Nightmare> nightmare;
    std::string immuneIn; ///< The chapter in which a query was last walked out of.
    std::optional<Spot> lastRest;
    std::optional<Spot> wayBack; ///< To where the party was before it went to the last rest.
    std::string goal;
    std::string music;

    std::vector<Companion> party; ///< In the order of joining.
    std::vector<std::string> spareGear;
    content::ById<Loadout> loadouts; ///< By the names that the player gave them.
    std::vector<HeldOrb> spareOrbs;
    std::set<content::Ability> unlocked;
    int battlesWon = 0;
    bool wonDuel = false;                   ///< The latest.
    std::vector<std::string> duelAbilities; ///< As they were last assigned.
    Journal journal;
    Grimoire grimoire;
    Notebook notebook;
    mind::Memory mindMemory; ///< A lost battle never reaches it.
    /// Enemies who have been told what the others saw.
    std::set<std::string, std::less<>> briefed;

    story::Memory memory;
    std::set<std::string, std::less<>> removed; ///< "room/piece"
    /// Enemies who have been fought and still stand. They have no need to say it all again.
    std::set<std::string, std::less<>> introduced;
    std::set<std::string, std::less<>> visitedRooms;
    /// The rests that have been used and the stations that have been seen, as "room/piece".
    std::set<std::string, std::less<>> stops;
    std::set<std::string, std::less<>> keys;
    content::ById<std::string> caches;    ///< What is in each, by "room/piece", once dealt.
    content::ById<std::string> solutions; ///< The way that was taken past each obstacle.
    std::vector<std::string> recaps;
    content::ById<std::set<world::Cell>> charted; ///< Of rooms in first person: what has been lit.
    content::ById<Fate> fates;
    std::deque<Task> agenda;

    bool secondTime = false; ///< It was begun by somebody who had seen an ending.
    /// From the choice of an ending on, this holds one: the state just before that conversation.
    std::vector<State> crossroads;

    const Companion* companion(std::string_view id) const;
    Companion* companion(std::string_view id);

    bool operator==(const State&) const = default;
};

using world::pieceKey;

} // namespace ratking::campaign

template <>
inline constexpr auto ratking::enumNames<ratking::campaign::Task::Kind> = ratking::names(
    "talk", "fight", "remove", "rest", "next_chapter", "try", "wake", "ending", "share");
template <>
inline constexpr auto ratking::enumNames<ratking::campaign::Fate> =
    ratking::names("spared", "finished");
