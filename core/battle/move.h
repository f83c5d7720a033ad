#pragma once

#include "core/battle/family.h"
#include "core/battle/sigil.h"
#include "core/battle/step.h"

#include <string>

namespace ratking::battle {

/// A move fails unless all of these hold when its place comes.
struct Conditions {
    int fromTurn = 1;
    bool targetDown = false;
    std::optional<int> helpedUpFewerThan;
    std::optional<Hundredths> targetHpUnder;
    std::optional<Element> notBoosted;
    bool targetNamed = false;
};

/// What befalls the user at the end of a later turn. Using the move again restarts the wait.
struct Aftermath {
    int turns = 0;
    Steps steps;
};

/// How an entity comes by a move.
enum class Access : std::uint8_t {
    Orb,
    Basic,    ///< Every party member always has it.
    Practice, ///< Everyone in a scenario has it.
    Spell,    ///< It is drafted on the sigil stone.
    Enemy,    ///< There is no orb of it.
    Granted,  ///< The campaign hands it to the party for the battles where it applies.
    Facet,    ///< It comes and goes with one of the facets.
};

/// A move, as data gives it.
struct Move {
    std::string id;
    Access access = Access::Orb;
    Hundredths apCost = 0;
    std::optional<int> stacks; ///< Unlimited if there are none.
    std::optional<PrimeType> primes;
    std::optional<PrimeType> detonates;
    Aim aim = Aim::Self;
    Element element = Element::None;
    bool charges = false; ///< Paid for in one turn, in the open, and made in the next.
    bool drafts = false;  ///< It is the sigil stone: one of the spells is picked in its place.
    Conditions conditions;
    Steps steps;
    std::optional<Aftermath> aftermath;
    Sigils sigils;                ///< Of a spell, in the order of the sockets.
    std::optional<Family> family; ///< See familyOf().
    std::string token;            ///< A picture to stand in for the family's own, if any.

    template <typename... Kinds>
    bool has() const
    {
        return steps.has<Kinds...>();
    }

    int stacksPerUse() const { return stacks ? 1 : 0; }
    bool isWord() const { return sigils.size() > openSockets; }
    bool takesTarget() const
    {
        return aim == Aim::OneEnemy || aim == Aim::OtherAlly || aim == Aim::AllyOrSelf
               || aim == Aim::AnyOther || aim == Aim::Anyone;
    }
    bool damages() const { return steps.damageTarget(); }
    bool revives() const { return has<effect::HelpUp, effect::Revive>(); }
    bool reachesTheFallen() const { return steps.reachTheFallen(); }
    bool heals() const { return has<effect::Heal>(); }
    bool rewinds() const { return has<effect::Rewind>(); }
    /// Whether it splits, takes a form or recombines.
    bool reshapes() const { return has<effect::Split, effect::TakeForm, effect::Recombine>(); }
};

} // namespace ratking::battle

namespace ratking {

template <>
inline constexpr auto enumNames<battle::Access> =
    names("orb", "basic", "practice", "spell", "enemy", "granted", "facet");

} // namespace ratking
