#pragma once

#include "core/battle/rulebook.h"

// The vocabulary of duels.
namespace ratking::duel {

using battle::MoveId;
using battle::Side;
using battle::Slot;
using battle::Ticks;

inline constexpr std::size_t teamSize = 5;
/// The piece that every duel is played to.
inline constexpr std::string_view music = "duel";

enum class Kind : std::uint8_t { Offense, Defense, Support, Control };

enum class Strength : std::uint8_t { Novice, Regular, Champion };

/// Whom a mind attacks.
enum class Focus : std::uint8_t {
    Weakest,
    Strongest,
    Healers,  ///< The weakest of those whose abilities protect.
    Strikers, ///< The weakest of those who can do harm.
};

/// What the player can be asked to do in a lesson.
enum class Feat : std::uint8_t { Aim, Cast, LetGo, Detonate, Interrupt, Heal, Win };

/// Where the member at `place` of a side's five stands on the board, and the other way about.
constexpr Slot slotOf(Side side, std::size_t place)
{
    return static_cast<Slot>(side == Side::Party ? place : teamSize + place);
}
constexpr Side sideOf(Slot slot)
{
    return indexOf(slot) < teamSize ? Side::Party : Side::Enemies;
}
constexpr std::size_t placeOf(Slot slot)
{
    return indexOf(slot) % teamSize;
}

} // namespace ratking::duel

namespace ratking {

template <>
inline constexpr auto enumNames<duel::Kind> = names("offense", "defense", "support", "control");
template <>
inline constexpr auto enumNames<duel::Strength> = names("novice", "regular", "champion");
template <>
inline constexpr auto enumNames<duel::Focus> = names("weakest", "strongest", "healers", "strikers");
template <>
inline constexpr auto enumNames<duel::Feat> =
    names("aim", "cast", "let_go", "detonate", "interrupt", "heal", "win");

} // namespace ratking
