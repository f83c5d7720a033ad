#pragma once

#include "core/base/diagnostic.h"
#include "core/duel/terms.h"

#include <map>

// What duels are played by, as data gives it.
namespace ratking::duel {

/// What a duel adds to a move.
struct Ability {
    Kind kind = Kind::Offense;
    Ticks cast = 0; ///< 0 for an instant one.
    Ticks cooldown = 0;
    Location where;

    /// Whether it is meant for a friend.
    bool protects() const { return kind == Kind::Defense || kind == Kind::Support; }
};

/// One of a five.
struct Duellist {
    battle::Role role;
    battle::BaseStats base;
    MoveId ability{};
    Location where;
};
using Team = std::array<Duellist, teamSize>;
/// By a member's place in the team.
using Abilities = std::array<MoveId, teamSize>;

/// How well a mind of some strength plays.
struct Skill {
    Ticks shortestPause = 0;
    Ticks longestPause = 0;
    int strayChance = 0; ///< Of an attack going to anybody, and not to the one in its focus.
    bool combos = false; ///< It looks for primes to detonate.
    /// It keeps an interrupt for a cast, and needs this long to notice one.
    std::optional<Ticks> reaction;
};

/// What a rival prefers, whatever its strength.
struct Style {
    Focus focus = Focus::Weakest;
    EnumMap<Kind, Hundredths> likes{{100, 100, 100, 100}};
};

/// A step of a lesson. Its words are the text "rival.<id>.lesson_<number from 1>".
struct Exercise {
    Feat until = Feat::Win;
    bool rivalWaits = false;
};

/// Its words are the texts "rival.<id>.name" and "rival.<id>.boast".
struct Rival {
    std::string id;
    Team team;
    Strength strength = Strength::Regular;
    Style style;
    bool inMenu = false;
    bool threadless = false;
    std::string backdrop;                    ///< If empty, that of the place where it is met.
    std::optional<Abilities> partyAbilities; ///< In place of the player's own choice.
    std::vector<Exercise> lesson;
    Location where;
};

/// Somebody who takes another's place in the party's five, once they have joined.
struct Relief {
    Duellist duellist;
    std::size_t place = 0;
};

struct Rules {
    /// Its moves are the abilities, and its passives their marks.
    battle::Rulebook book;
    std::vector<Ability> abilities; ///< By move.
    Hundredths defendsUnder = 0;
    EnumMap<Strength, Skill> skills;
    Team party;
    std::vector<Relief> reliefs;
    std::map<std::string, Rival, std::less<>> rivals;

    const Ability& operator[](MoveId id) const { return abilities[static_cast<std::size_t>(id)]; }
    const battle::RealTime& time() const { return *book.realTime; }
    std::vector<MoveId> abilitiesOf(Kind kind) const;
    /// Those of the Duel menu: its lessons, and then the rest from the weakest up.
    std::vector<const Rival*> menuRivals() const;

    /// Whether it takes HP from its target, at once or over time.
    bool harms(MoveId ability) const;
    /// Whether it takes HP from its bearer as time passes.
    bool harms(battle::PassiveId mark) const;
};

Abilities abilitiesOf(const Team& team);

} // namespace ratking::duel
