#pragma once

#include "core/battle/creature.h"
#include "core/battle/move.h"
#include "core/battle/passive.h"

#include <string_view>

namespace ratking::battle {

/// What a status does, as data gives it.
struct StatusRule {
    /// What is left when a status lands on one that is already there.
    struct Meeting {
        Status held;
        std::optional<Status> leaves;
    };

    std::optional<int> turns; ///< After the turn of infliction; until cured if there are none.
    bool stopsActing = false;
    bool endsOnDamage = false;
    bool fatalAtZero = false;
    bool forbidsAimingAtOthers = false;
    bool ignoresOwnLink = false;
    std::optional<int> lockedPriority;
    std::optional<int> damageDivisor; ///< Base HP over this is lost at each turn's end.
    EnumMap<Stat, Hundredths> statFactors{{100, 100, 100}};
    std::vector<Meeting> meetings;
};

/// The statuses that have each of the traits in a StatusRule.
struct StatusTraits {
    EnumSet<Status> stopActing;
    EnumSet<Status> endOnDamage;
    EnumSet<Status> areFatalAtZero;
    EnumSet<Status> forbidAimingAtOthers;
    EnumSet<Status> ignoreOwnLink;
    EnumSet<Status> lockPriority;
    EnumSet<Status> doDamage;
    EnumMap<Stat, EnumSet<Status>> change;
};

StatusTraits traitsOf(const EnumMap<Status, StatusRule>& statuses);

/// Real time, in the steps by which a duel moves on.
using Ticks = int;
inline constexpr Ticks ticksPerSecond = 10;

/// The numbers of play in real time, where every timer on the board counts ticks.
struct RealTime {
    Ticks globalCooldown = 0;
    Ticks pulse = 1; ///< What answers a turn's end does so this often.
    Ticks turn = 1;  ///< A stretch of the log; healing fades from one to the next.
    Hundredths healingFade = 0;
    Ticks limit = 0;
    int mostEffects = 0; ///< Marks and statuses on one entity.
};

/// A part of Wren that can split off and fight by itself.
struct Facet {
    Role role;
    EnumMap<Stat, Hundredths> statFactors; ///< Of her base numbers.
    std::vector<MoveId> moves;             ///< The first is the one that she has while whole.
    MoveId split{};
    MoveId takeForm{};
    MoveId recombine{};
};

struct SplittingRules {
    Hundredths share = 0; ///< Of her whole base HP, which each facet takes.
    int mostApart = 0;
    Hundredths levelFactor = 0; ///< On the levels that a facet brings back.
    Hundredths apRegained = 0;  ///< By her, as each of her turns ends.
};

struct TempoRules {
    int spread = 1; ///< No speed counts as less than the highest over this.
    int actorsShown = 0;
};

/// Every number and move that battles are played by. Immutable once loaded.
struct Rulebook {
    int levelLimit = 0;
    Hundredths levelStep = 0;
    Hundredths defenseFloor = 0;
    Hundredths braceFactor = 0;
    Hundredths bossAilmentFactor = 0;
    int primeTurns = 0;
    int warningTurn = 0;
    int lastTurn = 0;
    SplittingRules splitting;
    TempoRules tempo;
    EnumMap<Status, StatusRule> statuses;
    StatusTraits statusesThat; ///< traitsOf() those.
    StoneRules stone;
    std::vector<Move> moves;
    std::vector<Passive> passives;
    std::vector<PassiveId> bossPassives; ///< Those of that kind, which every boss has.
    std::vector<Creature> creatures;
    std::vector<Facet> facets;
    std::optional<RealTime> realTime; ///< Only the rulebook of duels has it.

    const Move& operator[](MoveId id) const { return moves[static_cast<std::size_t>(id)]; }
    const Passive& operator[](PassiveId id) const { return passives[static_cast<std::size_t>(id)]; }
    const Facet& operator[](FacetId id) const { return facets[static_cast<std::size_t>(id)]; }
    const Creature& operator[](CreatureId id) const
    {
        return creatures[static_cast<std::size_t>(id)];
    }

    std::optional<MoveId> findMove(std::string_view id) const;
    std::vector<MoveId> movesWith(Access access) const;
    std::vector<std::string> moveIds() const;
    std::optional<PassiveId> findPassive(std::string_view id) const;
    std::vector<PassiveId> passivesOf(PassiveKind kind) const;
};

/// What a difficulty changes inside a battle. As it stands here it changes nothing.
struct Handicap {
    Hundredths damageToParty = 100; ///< Flat damage is exempt.
    bool partyCanDie = true;
    bool enemyHpShown = false;
    bool versus = false; ///< Rounding favours neither side.
    Hundredths healing = 100;

    bool operator==(const Handicap&) const = default;
};

} // namespace ratking::battle
