#pragma once

#include "core/battle/habit.h"
#include "core/battle/sigil.h"
#include "core/battle/sum.h"

#include <memory>
#include <optional>
#include <variant>
#include <vector>

namespace ratking::battle {

enum class DamageKind : std::uint8_t { Hit, Flat, Ailment };
enum class StatusEnd : std::uint8_t { Expired, Woke, Replaced, Cured };
enum class Ending : std::uint8_t {
    SideFell,
    MemberDied,
    OutOfTurns,
    Retreat,
    CalledOff,
    Disarmed,
    Conceded
};

/// Everything that can happen in a battle. An HP that is optional is left out when it is hidden.
namespace event {

struct TurnBegan {
    int turn;
    std::optional<Slot> whose; ///< Under tempo.
};
struct LimitNears {
    int turnsLeft; ///< This one included.
};
struct Announced {
    Slot who;
    Pick pick; ///< For next turn.
};
struct OrderFixed {
    Slots order;
};
struct Waited {
    Slot who;
};
struct Skipped {
    Slot who;
    std::optional<Status> status; ///< None if it is down or dead.
};
/// The move that `who` is about to make was chosen because of this habit of the party's.
struct Noticed {
    Slot who;
    Habit habit;
};
struct MoveUsed {
    Slot who;
    MoveId move;
    std::optional<Slot> target;    ///< If it reaches exactly one entity that it chose or found.
    std::optional<Slot> insteadOf; ///< The picked target, if it had fallen.
};
struct MoveFailed {
    Slot who;
    MoveId move;
    Hindrance why;
};
struct Paid {
    Slot who;
    int ap;
    std::optional<int> stacksLeft;
};
struct Detonated {
    Slot who;
    PrimeType type;
    MoveId move;
    Slot by{};
};
struct Primed {
    Slot who;
    PrimeType type;
    std::optional<PrimeType> replaced;
};
struct PrimeFaded {
    Slot who;
    PrimeType type;
};
struct Jumped {
    Slot from;
    Slot who;
};
struct Damaged {
    Slot who;
    int amount; ///< In full, even past the HP that was left, which may be hidden.
    DamageKind kind;
    Element element;
    std::optional<Status> ailment;
    bool braced;
    bool shielded;
    std::optional<Slot> by; ///< None for an ailment.
    Sum sum;
};
struct Healed {
    Slot who;
    int amount; ///< In full, even past the HP that was missing, which may be hidden.
    Slot by;
    Sum sum;
};
/// It loses its statuses, its prime, its marks and its charge with this.
struct KnockedDown {
    Slot who;
};
struct Died {
    Slot who;
};
struct DeathFeigned {
    Slot who;
};
struct Revived {
    Slot who;
    std::optional<int> hp;
};
struct HpSet {
    Slot who;
    std::optional<int> hp;
};
struct ApChanged {
    Slot who;
    int from;
    int to;
};
struct LevelChanged {
    Slot who;
    Stat stat;
    int from;
    int to; ///< Equal to `from` if a shift met the limit.
};
struct StatusGained {
    Slot who;
    Status status;
};
struct StatusMissed {
    Slot who;
    Status status;
    bool alreadyHad; ///< Otherwise the chance failed.
};
struct StatusLost {
    Slot who;
    Status status;
    StatusEnd how;
};
struct Braced {
    Slot who;
    Brace brace;
};
struct PriorityChanged {
    Slot who;
    int to;
};
struct Linked {
    Slot who;
    Slot target;
};
struct Boosted {
    Side side;
    Element element;
    Hundredths bonus;
};
struct Stored {
    std::optional<Slot> who; ///< None for everyone and the field.
};
struct Restored {
    std::optional<Slot> who;
};
/// Stands over the ailments and expiries that end a turn, as their cause.
struct TurnEnding {};
/// A move's aftermath begins.
struct WoreOff {
    Slot who;
    MoveId move;
};
/// The move is paid for now, and made at the entity's place in the next turn.
struct ChargeBegan {
    Slot who;
    Pick pick;
};
struct ChargeBroken {
    Slot who;
    MoveId move;
};
/// The attack that was aimed at `ward` goes to `who`.
struct Covered {
    Slot who;
    Slot ward;
};
struct PassiveGained {
    PassiveId passive;
    std::optional<Slot> who;  ///< None for a hazard or weather.
    std::optional<Side> side; ///< For a hazard.
};
struct PassiveLost {
    PassiveId passive;
    std::optional<Slot> who;
    std::optional<Side> side;
};
/// The entity cannot be given this.
struct PassiveRefused {
    Slot who;
    PassiveId passive;
};
/// A passive keeps a status off.
struct Resisted {
    Slot who;
    Status status;
    PassiveId passive;
};
/// A passive answers the entry that is this one's cause.
struct Reacted {
    Slot who;
    PassiveId passive;
};
struct ChangedSides {
    Slot who;
    Side side;
};
/// `who` is a new slot.
struct Summoned {
    Slot who;
    Slot by;
};
struct Revealed {
    Slot who;
};
struct Leaving {
    Slot who;
};
struct Left {
    Slot who;
};
struct Talked {
    Slot who;
    Slot target;
};
struct PhaseBegan {
    Slot who;
    int phase;
};
struct DiceRolled {
    Slot who;
    Sigils sigils;
    int kept; ///< So many of them, from the first, have stayed from last turn.
};
/// `who` has counted `amount` inputs, and strikes.
struct CountReached {
    Slot who;
    int amount;
    std::optional<Slot> target; ///< Who made the last of them, if anybody was picking.
};
/// A strike has made this pick impossible, and it is taken back.
struct PickSpoiled {
    Slot who;
    MoveId move;
};
/// The facet `who` leaves `by`. Its slot is new, unless it has been apart before.
struct SplitOff {
    Slot who;
    Slot by;
    int amount; ///< Of HP, and of base HP.
};
/// `who` takes the form of the facet that `move` belongs to.
struct FormTaken {
    Slot who;
    MoveId move;
};
/// The facet `who` is part of `by` again.
struct Recombined {
    Slot who;
    Slot by;
    int amount; ///< Of HP.
};
struct PartTaken {
    Slot who;
    std::optional<Slot> target; ///< Whom it plays. None as it becomes itself again.
};
/// `who` has seen the one whom it plays make this move, and has it too.
struct MoveCopied {
    Slot who;
    MoveId move;
};
/// `by` undoes this turn for `who`.
struct TakenBack {
    Slot who;
    Slot by;
    int amount; ///< Of HP: given back, or if it is negative taken away again.
};
/// Before anyone picks, `by` shows that it expects this move of `who`.
struct Expected {
    Slot who;
    Slot by;
    MoveId move;
};
/// `who` makes a move that `by` expected.
struct Foreseen {
    Slot who;
    Slot by;
};
/// `who` makes a move that `by` did not.
struct Unforeseen {
    Slot who;
    Slot by;
};
struct Ended {
    Result result;
    Ending how;
};

} // namespace event

using Event = std::variant<
    event::TurnBegan, event::LimitNears, event::Announced, event::OrderFixed, event::Waited,
    event::Skipped, event::MoveUsed, event::MoveFailed, event::Paid, event::Detonated,
    event::Primed, event::PrimeFaded, event::Jumped, event::Damaged, event::KnockedDown,
    event::Died, event::DeathFeigned, event::Revived, event::HpSet, event::ApChanged,
    event::LevelChanged, event::StatusGained, event::StatusMissed, event::StatusLost, event::Braced,
    event::PriorityChanged, event::Linked, event::Boosted, event::Stored, event::Restored,
    event::TurnEnding, event::WoreOff, event::Healed, event::ChargeBegan, event::ChargeBroken,
    event::Covered, event::PassiveGained, event::PassiveLost, event::PassiveRefused,
    event::Resisted, event::Reacted, event::ChangedSides, event::Summoned, event::Revealed,
    event::Leaving, event::Left, event::Talked, event::PhaseBegan, event::DiceRolled,
    event::CountReached, event::PickSpoiled, event::Noticed, event::SplitOff, event::FormTaken,
    event::Recombined, event::PartTaken, event::MoveCopied, event::TakenBack, event::Expected,
    event::Foreseen, event::Unforeseen, event::Ended>;

/// For each kind in a variant, whether it has anything to destroy.
template <typename Variant>
constexpr std::array<bool, 0> owning{};
template <typename... Kinds>
constexpr std::array<bool, sizeof...(Kinds)> owning<std::variant<Kinds...>>{
    !std::is_trivially_destructible_v<Kinds>...};

/// An entry's place in its ledger.
using EntryId = int;

struct Entry {
    EntryId id = 0;
    std::optional<EntryId> cause; ///< None for what stands directly in the turn.
    union {                       // So that the destructor below decides whether to destroy it.
        Event event;
    };

    template <typename Kind = Event>
    Entry(EntryId place, std::optional<EntryId> because, Kind&& happening = {})
        : id(place),
          cause(because),
          event(std::forward<Kind>(happening))
    {
    }
    Entry() : event() {}
    Entry(const Entry& other) : Entry(other.id, other.cause, other.event) {}
    Entry(Entry&& other) noexcept : Entry(other.id, other.cause, std::move(other.event)) {}
    Entry& operator=(Entry other) noexcept
    {
        id = other.id;
        cause = other.cause;
        event = std::move(other.event);
        return *this;
    }
    /// Few kinds own memory. A variant would find that out by a jump that the processor seldom
    /// foresees, which for a whole ledger is a twentieth of the battle's cost.
    ~Entry()
    {
        if (owning<Event>[event.index()])
            std::destroy_at(&event);
    }

    template <typename Kind>
    const Kind* as() const
    {
        return std::get_if<Kind>(&event);
    }
};

/// All that has happened, in order. The log, the animations and the story's memory all read it.
using Ledger = std::vector<Entry>;

} // namespace ratking::battle

namespace ratking {

template <>
inline constexpr auto enumNames<battle::DamageKind> = names("hit", "flat", "ailment");
template <>
inline constexpr auto enumNames<battle::StatusEnd> = names("expired", "woke", "replaced", "cured");
template <>
inline constexpr auto enumNames<battle::Ending> = names(
    "side_fell", "member_died", "out_of_turns", "retreat", "called_off", "disarmed", "conceded");

} // namespace ratking
