#pragma once

#include "core/base/fraction.h"
#include "core/battle/terms.h"

#include <optional>
#include <span>
#include <variant>
#include <vector>

namespace ratking::battle {

/// Whom a move reaches, as its user sees them.
enum class Aim : std::uint8_t {
    Self,
    OneEnemy,
    OtherAlly,
    AllyOrSelf,
    AnyOther,
    Anyone,
    AllEnemies,
    Everyone,    ///< The board as a whole: the effects run once.
    LastInOrder, ///< The last in this turn's order who is up, of either side, the user too.
    AllAllies,   ///< The user too.
    EveryoneElse,
};

/// In a passive, the user is its holder and the target is whoever else is concerned.
enum class Whom : std::uint8_t { Target, User };

enum class Clearable : std::uint8_t { HarmfulMarks, HelpfulMarks, Hazards, Weather };

/// The pieces that moves and reactions are made of. `turns` counts the turns after this one.
namespace effect {

struct Damage {
    Hundredths factor;
    int hits = 1;
};
struct FlatDamage {
    int amount;
};
/// Leaps to a random other enemy again and again, a little less likely each time.
struct Jump {
    Hundredths factor;
    int chance;
    int chanceDrop;
    int most;
};
struct Inflict {
    Status status;
    int chance;
};
struct ShiftLevel {
    Stat stat;
    int by;
};
struct SetLevel {
    Stat stat;
    int to;
};
struct RestoreAp {
    Hundredths share;
    Whom ofBase; ///< Whose base AP the share is taken of.
};
struct SetAp {
    Hundredths share;
};
struct TakeBrace {
    Brace brace;
};
struct SetPriority {
    int to;
    int turns;
};
/// Next turn the user acts beside the target.
struct Link {};
struct HelpUp {
    Hundredths share;
};
/// Falls now, takes no damage for the rest of the turn, and rises at the next turn's start.
struct FeignDeath {
    Hundredths share;
};
/// For the rest of the battle, the side's single-target moves of an element add to their factor.
struct Boost {
    Element element;
    Hundredths bonus;
};
/// The user's HP, levels and statuses become the target's.
struct Mimic {};
/// The user's first use stores what the move is aimed at, and its second restores it.
struct Rewind {};
/// Damage that is a share of base HP, as poison is.
struct Sap {
    Hundredths share;
};
struct Heal {
    Hundredths share;
};
/// A share of the damage that the move has just dealt, or of the amount that a reaction answers.
struct Echo {
    Hundredths share;
    bool heals; ///< Otherwise it is flat damage.
};
struct Cure {
    std::vector<Status> statuses;
};
/// The user's statuses leave it and are inflicted on the target.
struct PassStatuses {};
struct InvertLevels {};
struct DrainAp {
    Hundredths share;
};
/// Unlike HelpUp, this is not counted.
struct Revive {
    Hundredths share;
};
struct Prime {
    PrimeType type;
};
/// A hazard goes to the entity's side, weather to the field, and anything else to the entity.
struct Give {
    PassiveId passive;
};
struct Remove {
    PassiveId passive;
};
struct Clear {
    Clearable what;
};
struct Interrupt {};
struct Reveal {};
struct Summon {
    CreatureId creature;
    int count;
};
/// An enemy leaves as the turn ends; a member of the party takes the whole party along.
struct Flee {};
/// Changes nothing: the campaign runs a scene from its entry.
struct Talk {};
struct NextPhase {};
/// The facet leaves the user, with a share of her HP, and fights beside her.
struct Split {
    FacetId facet;
};
/// The user has all of the facet's moves, until she takes another form or it splits off.
struct TakeForm {
    FacetId facet;
};
struct Recombine {
    FacetId facet;
};
/// The battle is lost, there and then.
struct GiveUp {};
/// The user plays whichever foe has dealt most since it last did so: see Impersonation.
struct Impersonate {};
struct DropPart {};
/// Undoes what this turn has done so far: an ally's losses, or a foe's gains.
struct TakeBack {};

} // namespace effect

using Effect = std::variant<
    effect::Damage, effect::FlatDamage, effect::Jump, effect::Inflict, effect::ShiftLevel,
    effect::SetLevel, effect::RestoreAp, effect::SetAp, effect::TakeBrace, effect::SetPriority,
    effect::Link, effect::HelpUp, effect::FeignDeath, effect::Boost, effect::Mimic, effect::Rewind,
    effect::Sap, effect::Heal, effect::Echo, effect::Cure, effect::PassStatuses,
    effect::InvertLevels, effect::DrainAp, effect::Revive, effect::Prime, effect::Give,
    effect::Remove, effect::Clear, effect::Interrupt, effect::Reveal, effect::Summon, effect::Flee,
    effect::Talk, effect::NextPhase, effect::Split, effect::TakeForm, effect::Recombine,
    effect::GiveUp, effect::Impersonate, effect::DropPart, effect::TakeBack>;

enum class When : std::uint8_t { Always, Detonating, NotDetonating };

enum class Stance : std::uint8_t { Charging, Braced, Primed, Foreseen };

/// A question about an entity, on which a step, a mutator or a trigger depends.
struct Proviso {
    struct HpUnder {
        Hundredths share;
        bool operator==(const HpUnder&) const = default;
    };
    /// At least so much HP, in this turn.
    struct HasLost {
        int amount;
        bool operator==(const HasLost&) const = default;
    };

    std::variant<Status, Stance, PassiveId, HpUnder, HasLost> what;
    Whom of = Whom::Target;
    bool negated = false;

    bool operator==(const Proviso&) const = default;
};

/// One line of a move: an effect, on whom, and what turns it on or off.
struct Step {
    Effect effect;
    Whom on = Whom::Target;
    When when = When::Always;
    std::optional<Proviso> proviso; ///< Asked as the target is reached, before any step.
};

/// Whether the step takes HP from whoever it falls on.
bool isDamage(const Step& step);

template <typename Kind>
bool includes(std::span<const Step> steps)
{
    return std::ranges::any_of(
        steps, [](const Step& step) { return std::holds_alternative<Kind>(step.effect); });
}

/// The steps of a move or a reaction, with what is often asked of them worked out once. To change
/// them, assign a new list.
class Steps {
public:
    Steps() = default;
    Steps(std::vector<Step> list);
    Steps(std::initializer_list<Step> list) : Steps(std::vector(list)) {}
    operator const std::vector<Step>&() const { return m_list; }

    auto begin() const { return m_list.begin(); }
    auto end() const { return m_list.end(); }
    std::size_t size() const { return m_list.size(); }
    bool empty() const { return m_list.empty(); }
    const Step& operator[](std::size_t index) const { return m_list[index]; }

    /// Whether there is an effect of any of these kinds.
    template <typename... Kinds>
    bool has() const
    {
        constexpr std::uint64_t wanted = (bitOf<Kinds>() | ...);
        return (m_kinds & wanted) != 0;
    }
    bool damageTarget() const { return m_damageTarget; }
    /// Only damage and revivals may be aimed at somebody who is down.
    bool reachTheFallen() const { return m_reachTheFallen; }
    bool haveProvisos() const { return m_haveProvisos; }

private:
    static_assert(std::variant_size_v<Effect> <= 64);

    template <typename Kind, std::size_t index = 0>
    static constexpr std::uint64_t bitOf()
    {
        if constexpr (std::is_same_v<Kind, std::variant_alternative_t<index, Effect>>)
            return std::uint64_t{1} << index;
        else
            return bitOf<Kind, index + 1>();
    }

    std::vector<Step> m_list;
    std::uint64_t m_kinds = 0;
    bool m_damageTarget = false;
    bool m_reachTheFallen = false;
    bool m_haveProvisos = false;
};

} // namespace ratking::battle

namespace ratking {

template <>
inline constexpr auto enumNames<battle::Aim> =
    names("self", "one_enemy", "other_ally", "ally_or_self", "any_other", "anyone", "all_enemies",
          "everyone", "last_in_order", "all_allies", "everyone_else");
template <>
inline constexpr auto enumNames<battle::Whom> = names("target", "user");
template <>
inline constexpr auto enumNames<battle::When> = names("always", "detonating", "not_detonating");
template <>
inline constexpr auto enumNames<battle::Stance> = names("charging", "braced", "primed", "foreseen");
template <>
inline constexpr auto enumNames<battle::Clearable> =
    names("harmful_marks", "helpful_marks", "hazards", "weather");

} // namespace ratking
