#pragma once

#include "core/battle/rulebook.h"

#include <bit>
#include <type_traits>

namespace ratking::battle {

inline constexpr std::size_t maxOrbs = 24;
/// Gear and innate passives that an entity may bring, and all that it may hold with its marks.
inline constexpr std::size_t maxBrought = 6;
inline constexpr std::size_t maxHeld = 14;
inline constexpr std::size_t maxExpected = 2;

/// Turn ends still to come before something expires, this turn's included.
using TurnsLeft = std::uint8_t;

constexpr TurnsLeft untilEndOf(int turnsAfterThis)
{
    return static_cast<TurnsLeft>(turnsAfterThis + 1);
}

/// Counts down a running timer, and says whether it has just run out.
constexpr bool runsOut(TurnsLeft& turnsLeft)
{
    if (turnsLeft <= 0)
        return false;
    --turnsLeft;
    return turnsLeft == 0;
}

/// A move that an entity holds.
struct Orb {
    MoveId move{};
    std::uint8_t stacks = 0; ///< Means nothing if the move is unlimited.
    TurnsLeft aftermathTurns = 0;
    bool seen = false;    ///< The other side has watched it being used.
    bool holding = false; ///< It has stored something, and its next use restores it.

    bool operator==(const Orb&) const = default;
};

/// A passive that an entity, a side or the field holds.
struct Held {
    PassiveId passive{};
    TurnsLeft turnsLeft = 0; ///< 0 for one that stays.
    Slot giver{};
    bool spent = false;    ///< It reacts only once, and has.
    std::uint8_t used = 0; ///< Of its uses, if they are counted.

    bool operator==(const Held&) const = default;
};
using Holdings = FixedVector<Held, maxHeld>;

const Held* find(const Holdings& holdings, PassiveId passive);

/// Somebody else, as an entity plays them: with their figure, their stats and the orbs that they
/// have been seen to use.
struct Impersonation {
    Slot model{};
    EnumMap<Stat, int> stats;

    bool operator==(const Impersonation&) const = default;
};

/// The part of an entity that Quick Save and Time Loop bring back.
struct Condition {
    struct Prime {
        PrimeType type{};
        TurnsLeft turnsLeft = 0;
        bool operator==(const Prime&) const = default;
    };
    struct PendingLink {
        Slot target{};
        std::uint16_t serial = 0; ///< Links are applied in the order in which they were made.
        bool operator==(const PendingLink&) const = default;
    };

    int hp = 0;
    int ap = 0;
    int wounds = 0; ///< Damage that everyone has watched it take since it last got up.
    Life life = Life::Up;
    EnumMap<Stat, std::int8_t> levels;
    EnumMap<Status, bool> statuses;
    EnumMap<Status, TurnsLeft> statusTurns; ///< 0 for one that lasts until cured.
    std::optional<Prime> prime;
    std::int8_t priority = 0; ///< Before statuses: see priorityOf().
    TurnsLeft priorityTurns = 0;
    EnumMap<Brace, bool> braces;
    std::optional<PendingLink> link;
    bool shielded = false;
    std::optional<Hundredths> revival; ///< The share of HP with which it rises next turn.
    FixedVector<Orb, maxOrbs> orbs;
    Holdings passives;
    std::optional<Pick> charging; ///< Made at its next place, whatever it picks.
    bool leaving = false;         ///< It flees as this turn ends.
    std::uint8_t phase = 1;
    std::optional<Impersonation> part;

    bool up() const { return life == Life::Up; }
    EnumSet<Status> statusesHeld() const
    {
        // The product gathers the lowest bit of each of the eight flags into its top byte.
        constexpr bool little = std::endian::native == std::endian::little;
        constexpr std::uint64_t gather = little ? 0x0102040810204080 : 0x8040201008040201;
        return EnumSet<Status>::fromBits(
            static_cast<std::uint32_t>(std::bit_cast<std::uint64_t>(statuses) * gather >> 56));
    }
    /// The first of these that it has.
    std::optional<Status> statusAmong(EnumSet<Status> these) const
    {
        const EnumSet<Status> held = statusesHeld() & these;
        return held.empty() ? std::nullopt : std::optional(*held.begin());
    }
    /// Neither dead nor gone.
    bool present() const { return life == Life::Up || life == Life::Down; }
    Orb* orbFor(MoveId move);
    const Orb* orbFor(MoveId move) const;

    bool operator==(const Condition&) const = default;
};

/// A move promised in the open before it is made.
struct Announcement {
    Pick pick;
    int turn = 0; ///< The turn in which it comes: see Board::turnOf().

    bool operator==(const Announcement&) const = default;
};

struct Entity : Condition {
    Side side = Side::Party; ///< Whom it fights for now, which a charm changes.
    Side home = Side::Party; ///< Whom it came with.
    bool boss = false;
    bool named = false;        ///< It can be talked to.
    bool revealed = false;     ///< Its HP, attack and defense are known to all.
    bool countsInputs = false; ///< It takes no turns, and strikes as the party presses buttons.
    bool threadless = false;   ///< It is no part of the Source.
    bool foreseen = false;     ///< In this turn it has made a move that was expected of it.
    std::optional<CreatureId> summoned;
    std::optional<FacetId> facet; ///< Which one it is. It is gone while it is part of Wren.
    std::uint8_t timesHelpedUp = 0;
    BaseStats base;
    Stone stone;                                ///< Means nothing without the orb.
    FixedVector<Announcement, 2> announcements; ///< For this turn, and for the next.
    FixedVector<MoveId, maxExpected> expected;  ///< Of it in this turn, by the other side.
    int lostThisTurn = 0;                       ///< HP, to damage.
    int dealt = 0; ///< Damage to the other side, since somebody there last took a part.

    /// What its levels multiply: its own stats, or those of the part that it plays.
    const EnumMap<Stat, int>& stats() const { return part ? part->stats : base.stats; }
    /// A facet that has recombined: it has a slot, and is nowhere to be seen.
    bool rejoined() const { return facet && life == Life::Gone; }
    /// The announcement that comes soonest.
    std::optional<Announcement> announced() const
    {
        return announcements.empty() ? std::nullopt : std::optional(announcements[0]);
    }

    bool operator==(const Entity&) const = default;
};

/// What holds for a whole side, or for everyone.
struct Field {
    EnumMap<Side, EnumMap<Element, Hundredths>> boosts;
    EnumMap<Side, Holdings> hazards;
    Holdings weather; ///< One at most.

    bool operator==(const Field&) const = default;
};

/// The one who can split.
struct Splitter {
    Slot who{};
    int wholeHp = 0; ///< Her base HP with no facet apart.
    std::optional<FacetId> form;

    bool operator==(const Splitter&) const = default;
};

/// The queue of a battle in which each picks and acts in a turn of its own.
struct Tempo {
    SlotMap<std::int64_t> buffers;
    SlotMap<int> turnsBegun;
    std::optional<Slot> actor; ///< None before the first turn.
    /// The actor is the first member who is standing. Board::turn counts such turns.
    bool leads = false;

    bool operator==(const Tempo&) const = default;
};

/// The whole state of a battle, as a flat value that is cheap to copy for look-ahead.
struct Board {
    FixedVector<Entity, maxEntities> entities;
    Field field;
    Handicap handicap;
    std::optional<Splitter> splitter;
    std::optional<Tempo> tempo;
    int turn = 0;
    std::uint16_t linksMade = 0;
    bool practice = false; ///< Everyone has the practice moves.
    bool escapable = true; ///< The party may retreat.
    Result result = Result::Ongoing;

    Entity& operator[](Slot slot) { return entities[indexOf(slot)]; }
    const Entity& operator[](Slot slot) const { return entities[indexOf(slot)]; }

    Slots allSlots() const // Qt makes a macro of the plain name.
    {
        Slots all = everySlot;
        all.truncate(entities.size());
        return all;
    }
    Slots slotsOf(Side side) const;
    Slots upOn(Side side) const;
    /// Those who came with this side, whomever they fight for now.
    Slots nativesOf(Side side) const;
    bool hasRoomOn(Side side) const;
    /// An average member of the party, with any facets counted as part of Wren.
    BaseStats averageMember() const;

    /// Whether the turn under way is this entity's. Without tempo, every turn is everybody's.
    bool isTurnOf(Slot who) const { return !tempo || tempo->actor == who; }
    /// The number of the turn that the entity is in, or under tempo is waiting for.
    int turnOf(Slot who) const;
    /// Whether the turn under way counts for what nobody bears: hazards, weather, the limit.
    bool keepsTime() const { return !tempo || tempo->leads; }
    /// A timer for `turns` after this one. A turn that is not the bearer's does not run it down.
    TurnsLeft timer(std::optional<Slot> bearer, int turns) const;

    bool operator==(const Board&) const = default;
};

/// Who stands how on a board, as sets.
struct Ranks {
    explicit Ranks(const Board& board)
    {
        for (const Slot slot : board.allSlots())
            place(slot, board[slot]);
    }

    void place(Slot slot, const Entity& entity)
    {
        up.set(slot, entity.up());
        present.set(slot, entity.present());
        for (const Side side : allOf<Side>())
            sides[side].set(slot, entity.side == side);
    }
    SlotSet all() const { return sides[Side::Party] | sides[Side::Enemies]; }
    SlotSet upOn(Side side) const { return up & sides[side]; }

    SlotSet up;
    SlotSet present;
    EnumMap<Side, SlotSet> sides;
};

static_assert(std::is_trivially_copyable_v<Board>);
static_assert(sizeof(Board) <= 10240);

} // namespace ratking::battle
