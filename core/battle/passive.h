#pragma once

#include "core/battle/step.h"

#include <string>

namespace ratking::battle {

/// Where a passive sits, which decides whom it holds for.
enum class PassiveKind : std::uint8_t {
    Gear,    ///< Worn into the battle.
    Innate,  ///< An enemy's own, shown to the player.
    Mark,    ///< Given in battle, and lost on falling.
    Hazard,  ///< Lies under a whole side.
    Weather, ///< Hangs over everyone; a new one replaces the old.
    Boss,    ///< Every boss has it.
};

/// A number that a mutator can change. A hit is damage that attack and defense go into.
enum class Quantity : std::uint8_t {
    Attack,
    Defense,
    Speed,
    ApCost,
    HitsDealt,
    HitsTaken,
    AilmentsTaken,
    HealsGiven,
    HealsTaken,
};

/// Changes a number on its way through the pipeline.
struct Mutator {
    Quantity of{};
    Hundredths factor = 100;
    int armour = 0; ///< Taken off damage, after every factor.
    std::optional<Element> element;
    std::optional<Proviso> proviso;
    bool perAlly = false; ///< The factor counts once for each other on the holder's side who is up.
};

/// What may befall a passive's holder.
enum class Occasion : std::uint8_t {
    TurnStart,
    TurnEnd,
    Acts,
    Hit,  ///< By someone, who is the reaction's target.
    Hurt, ///< By damage of any kind.
    Hits,
    Healed,
    Heals,
    Detonates,
    Braces,
    Afflicted,
    ComesRound, ///< A status that stopped it acting has run out.
    Falls,
    AllyFalls,
    Foresees, ///< A foe, who is the reaction's target, makes a move that the holder expected.
};

/// Answers an occasion with steps, once the move that brought it about is complete.
struct Trigger {
    Occasion on{};
    std::optional<Proviso> proviso;
    std::optional<Aim> aim; ///< A group to reach, in place of whoever else is concerned.
    Steps steps;
};

/// Makes the holder's passives of one kind count several times, or not at all.
struct Amplifier {
    PassiveKind kind{};
    int times = 1;
};

/// A change to the rules themselves, which a mark makes for its holder.
enum class Trait : std::uint8_t {
    Covered,  ///< Whoever gave the mark takes the attacks that single the holder out.
    Charmed,  ///< Fights for the other side.
    Harmless, ///< Cannot use a move that damages.
};

/// Gear, an enemy's nature, a mark, a hazard or weather, as data gives it.
struct Passive {
    std::string id;
    PassiveKind kind = PassiveKind::Gear;
    bool harmful = false;            ///< To whoever it holds for.
    bool sparesBosses = false;       ///< It cannot be given to one.
    bool once = false;               ///< It reacts once in a battle.
    std::optional<int> turns;        ///< After the one in which it is given; else it stays.
    std::optional<Occasion> endsOn;  ///< After it has reacted to that occasion.
    Element element = Element::None; ///< Of the damage that its reactions deal.
    std::optional<Trait> trait;
    std::vector<Status> immunities;
    std::vector<Mutator> mutators;
    std::vector<Trigger> triggers;
    std::optional<Amplifier> amplifier;
    std::string puppet;      ///< What its holder is shown as, if anything.
    std::optional<int> uses; ///< It is lost with the last of so many reactions.
    int expects = 0;         ///< How many moves its holder expects of each foe, in the open.

    /// Whether an entity holds it, rather than a side, the field or the rules.
    bool personal() const { return kind <= PassiveKind::Mark; }
};

} // namespace ratking::battle

namespace ratking {

template <>
inline constexpr auto enumNames<battle::PassiveKind> =
    names("gear", "innate", "mark", "hazard", "weather", "boss");
template <>
inline constexpr auto enumNames<battle::Quantity> =
    names("attack", "defense", "speed", "ap_cost", "hits_dealt", "hits_taken", "ailments_taken",
          "heals_given", "heals_taken");
template <>
inline constexpr auto enumNames<battle::Occasion> =
    names("turn_start", "turn_end", "acts", "hit", "hurt", "hits", "healed", "heals", "detonates",
          "braces", "afflicted", "comes_round", "falls", "ally_falls", "foresees");
template <>
inline constexpr auto enumNames<battle::Trait> = names("covered", "charmed", "harmless");

} // namespace ratking
