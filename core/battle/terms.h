#pragma once

#include "core/base/enum_names.h"
#include "core/base/enum_set.h"
#include "core/base/fixed_vector.h"

#include <cstdint>

// The vocabulary of battle.
namespace ratking::battle {

inline constexpr std::size_t maxParty = 4;
inline constexpr std::size_t maxEnemies = 16;
/// Each facet keeps a slot of its own once it has split off, so that the log can always name it.
inline constexpr std::size_t maxFacets = 3;
inline constexpr std::size_t maxEntities = maxParty + maxFacets + maxEnemies;

/// An entity's place on the board: the party's come first.
enum class Slot : std::uint8_t {};
using Slots = FixedVector<Slot, maxEntities>;
using SlotSet = EnumSet<Slot>;

inline constexpr Slots everySlot = [] {
    Slots all;
    for (std::size_t i = 0; i < maxEntities; ++i)
        all.push_back(static_cast<Slot>(i));
    return all;
}();

constexpr std::size_t indexOf(Slot slot)
{
    return static_cast<std::size_t>(slot);
}

/// One value for each slot.
template <typename Value>
struct SlotMap {
    std::array<Value, maxEntities> values{};

    Value& operator[](Slot slot) { return values[indexOf(slot)]; }
    const Value& operator[](Slot slot) const { return values[indexOf(slot)]; }
    bool operator==(const SlotMap&) const = default;
};

/// A move's place in the Rulebook. Never stored: saves name moves by their string ids.
enum class MoveId : std::uint16_t {};
/// The same for a passive, for a creature that can be summoned, and for a facet.
enum class PassiveId : std::uint16_t {};
enum class CreatureId : std::uint16_t {};
enum class FacetId : std::uint8_t {};

enum class Side : std::uint8_t { Party, Enemies };
/// Who is gone has left the battle alive.
enum class Life : std::uint8_t { Up, Down, Dead, Gone };
enum class Stat : std::uint8_t { Attack, Defense, Speed };
enum class PrimeType : std::uint8_t { Offense, Buff, Heal, Status };
enum class Element : std::uint8_t { None, Fire, Lightning };
enum class Result : std::uint8_t { Ongoing, Victory, Defeat, Retreated };

/// In the order in which their damage falls at a turn's end.
enum class Status : std::uint8_t {
    AtRisk,
    Stunned,
    Asleep,
    Poisoned,
    Burned,
    Blinded,
    Chilled,
    Frozen,
};

/// A way of taking less damage for the rest of a turn. Different ones multiply.
enum class Brace : std::uint8_t { Guard, Link };

constexpr Side opposite(Side side)
{
    return side == Side::Party ? Side::Enemies : Side::Party;
}

/// What an entity will do this turn. Only a move that is aimed at one entity has a target.
struct Pick {
    MoveId move{};
    std::optional<Slot> target;

    bool operator==(const Pick&) const = default;
};

/// Whoever has no pick waits.
using Picks = SlotMap<std::optional<Pick>>;

/// Why a move cannot be picked, or why it fails when its place comes.
enum class Hindrance : std::uint8_t {
    UserNotUp,
    UnknownMove,
    NeedsTarget,
    TakesNoTarget,
    WrongTarget,
    NoTarget,
    NoAp,
    NoStack,
    NoSigils,
    Blinded,
    TargetNotDown,
    HelpedUpTooOften,
    TargetTooHealthy,
    TooEarly,
    AlreadyInForce,
    Charging,
    Harmless,
    NoEscape,
    NothingToSay,
    NoRoom,
    LetGo,
    CannotSplit,
    TooFewHp,
    TooManyFacets,
    FacetNotUp,
    NotItsTurn,
};

} // namespace ratking::battle

namespace ratking {

template <>
inline constexpr auto enumNames<battle::Side> = names("party", "enemies");
template <>
inline constexpr auto enumNames<battle::Life> = names("up", "down", "dead", "gone");
template <>
inline constexpr auto enumNames<battle::Stat> = names("attack", "defense", "speed");
template <>
inline constexpr auto enumNames<battle::PrimeType> = names("offense", "buff", "heal", "status");
template <>
inline constexpr auto enumNames<battle::Element> = names("none", "fire", "lightning");
template <>
inline constexpr auto enumNames<battle::Result> =
    names("ongoing", "victory", "defeat", "retreated");
template <>
inline constexpr auto enumNames<battle::Status> =
    names("at_risk", "stunned", "asleep", "poisoned", "burned", "blinded", "chilled", "frozen");
template <>
inline constexpr auto enumNames<battle::Brace> = names("guard", "link");
template <>
inline constexpr auto enumNames<battle::Hindrance> =
    names("user_not_up", "unknown_move", "needs_target", "takes_no_target", "wrong_target",
          "no_target", "no_ap", "no_stack", "no_sigils", "blinded", "target_not_down",
          "helped_up_too_often", "target_too_healthy", "too_early", "already_in_force", "charging",
          "harmless", "no_escape", "nothing_to_say", "no_room", "let_go", "cannot_split",
          "too_few_hp", "too_many_facets", "facet_not_up", "not_its_turn");

} // namespace ratking
