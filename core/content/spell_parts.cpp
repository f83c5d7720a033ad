#include "core/content/spell_parts.h"

#include "core/base/overloaded.h"
#include "core/battle/stats.h"

#include <cstdlib>

namespace ratking::content {
namespace {

using battle::shareOf;
using battle::Step;
using battle::When;

/// The step at this strength. None if it has no amount to scale, as a cure has not.
std::optional<Step> atStrength(Step step, Hundredths strength)
{
    using namespace battle::effect;
    const auto scale = [strength](int& amount, int most) {
        amount = std::clamp(shareOf(amount, strength), 1, most);
        return true;
    };
    constexpr int mostFactor = 10'000;
    const Overloaded scaleAmount{[&](Damage& damage) { return scale(damage.factor, mostFactor); },
                                 [&](Inflict& inflict) { return scale(inflict.chance, 100); },
                                 [&](ShiftLevel& shift) {
                                     // Away from zero, so that the weakest spell still moves a
                                     // level.
                                     const int levels = (std::abs(shift.by) * strength + 99) / 100;
                                     shift.by = shift.by < 0 ? -levels : levels;
                                     return true;
                                 },
                                 [&](auto& effect) {
                                     if constexpr (requires { effect.share; })
                                         return scale(effect.share, 100);
                                     return false;
                                 }};
    return std::visit(scaleAmount, step.effect) ? std::optional(step) : std::nullopt;
}

/// The step as the twist leaves it: once, twice, or in one form for each outcome of a detonation.
void addTwisted(std::vector<Step>& steps, const Step& step, Hundredths strength,
                const std::optional<SpellTwist>& twist)
{
    using enum SpellTwist::Kind;
    std::optional<Step> twisted =
        atStrength(step, twist ? shareOf(strength, twist->strength) : strength);
    if (twisted && twist && twist->kind == Repeats) {
        if (auto* damage = std::get_if<battle::effect::Damage>(&twisted->effect))
            damage->hits *= 2;
        else
            steps.push_back(*twisted);
    } else if (twisted && twist && twist->kind == Detonates) {
        steps.emplace_back(*atStrength(step, strength)).when = When::NotDetonating;
        twisted->when = When::Detonating;
    }
    steps.push_back(twisted.value_or(step));
}

} // namespace

battle::Move buildSpell(const SpellDeed& deed, const SpellReach& reach,
                        const std::optional<SpellTwist>& twist)
{
    using enum SpellTwist::Kind;
    const auto is = [&](SpellTwist::Kind kind) { return twist && twist->kind == kind; };
    battle::Move spell{.access = battle::Access::Spell,
                       .apCost = std::min(100, reach.apCost + (twist ? twist->apCost : 0)),
                       .aim = reach.aim,
                       .element = is(Inverts) ? battle::Element::None : deed.element,
                       .charges = is(Delays)};
    if (is(Primes))
        spell.primes = deed.type;
    if (is(Detonates))
        spell.detonates = deed.type;
    std::vector<Step> steps;
    for (const Step& step : is(Inverts) ? deed.inverse : deed.steps)
        addTwisted(steps, step, reach.strength, twist);
    spell.steps = std::move(steps);
    return spell;
}

} // namespace ratking::content
