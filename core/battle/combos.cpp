#include "core/battle/combos.h"

#include "core/base/overloaded.h"

#include <set>

namespace ratking::battle {
namespace {

using Knack = Combo::Knack;

/// The sides on which something can land, as the user sees them.
struct Landing {
    bool allies = true;
    bool enemies = true;
};
constexpr Landing onAllies{true, false};
constexpr Landing onEnemies{false, true};

Landing landingOf(Aim aim)
{
    using enum Aim;
    if (aim == OneEnemy || aim == AllEnemies)
        return onEnemies;
    return aim == Self || aim == OtherAlly || aim == AllyOrSelf || aim == AllAllies ? onAllies
                                                                                    : Landing{};
}

/// What one part offers to others, and what it wants of them.
class Profile {
public:
    Profile(const Rulebook& rules, Part part) : m_rules(&rules), m_part(part)
    {
        std::visit(Overloaded{[&](MoveId move) { read(rules[move]); },
                              [&](PassiveId gear) { read(gear, onAllies); }},
                   part);
    }

    std::optional<Combo> comboWith(const Profile& next) const
    {
        for (const Cue& offer : m_offers) {
            for (const Cue& want : next.m_wants) {
                const bool meet =
                    (offer.on.allies && want.on.allies) || (offer.on.enemies && want.on.enemies);
                if (meet && offer.link == want.link && m_part != next.m_part)
                    return Combo{m_part, next.m_part, offer.link};
            }
        }
        return std::nullopt;
    }

private:
    struct Cue {
        Combo::Link link;
        Landing on;
    };

    void offer(Combo::Link link, Landing on = {}) { m_offers.push_back({link, on}); }
    void want(Combo::Link link, Landing on = {}) { m_wants.push_back({link, on}); }

    void read(const Move& move)
    {
        constexpr Hundredths dear = 35;
        const Landing on = landingOf(move.aim);
        if (move.primes) {
            offer(*move.primes, on);
            offer(Stance::Primed, on);
        }
        if (move.drafts) {
            for (const MoveId spell : m_rules->stone.spells) {
                if (const Move& cast = (*m_rules)[spell]; cast.primes && !cast.isWord())
                    offer(*cast.primes, landingOf(cast.aim));
            }
        }
        if (move.detonates) {
            want(*move.detonates, on);
            offer(Occasion::Detonates, onAllies);
        }
        if (move.charges) {
            offer(Stance::Charging, onAllies);
            want(Knack::Shelter);
        }
        if (move.element != Element::None)
            want(move.element);
        if (move.apCost >= dear)
            want(Knack::Ap);
        if (move.stacks && !move.rewinds())
            want(Knack::Stacks);
        read(move.steps, on, onAllies);
    }

    void read(PassiveId id, Landing holder)
    {
        if (!m_read.insert(id).second)
            return;
        const Passive& passive = (*m_rules)[id];
        const Landing other{holder.enemies, holder.allies};
        offer(id, holder);
        if (!passive.harmful || !holder.allies)
            offer(passive.kind, holder);
        if (passive.amplifier && (passive.amplifier->times > 1 || !passive.harmful))
            want(passive.amplifier->kind, holder);
        if (passive.trait == Trait::Covered)
            offer(Knack::Shelter);
        for (const Mutator& mutator : passive.mutators) {
            read(mutator.proviso, mutator.of == Quantity::HealsGiven ? holder : other, holder);
            const bool harder = mutator.factor > 100
                                && (mutator.of == Quantity::HitsDealt
                                    || (mutator.of == Quantity::HitsTaken && holder.enemies));
            if (harder && !mutator.proviso)
                offer(mutator.element ? Combo::Link(*mutator.element) : Knack::Power);
            if (mutator.of == Quantity::ApCost && mutator.factor < 100)
                offer(Knack::Ap);
        }
        for (const Trigger& trigger : passive.triggers) {
            const bool againstOther = trigger.on == Occasion::Hit || trigger.on == Occasion::Hits;
            const Landing target = againstOther ? other : holder;
            want(trigger.on, holder);
            read(trigger.proviso, target, holder);
            read(trigger.steps, trigger.aim ? landingOf(*trigger.aim) : target, holder);
        }
    }

    void read(const std::optional<Proviso>& proviso, Landing target, Landing user)
    {
        if (!proviso)
            return;
        const Landing on = proviso->of == Whom::User ? user : target;
        std::visit(Overloaded{[&](Proviso::HpUnder) { want(Knack::LowHp, on); },
                              [](Proviso::HasLost) {}, [&](auto link) { want(link, on); }},
                   proviso->what);
    }

    void read(const std::vector<Step>& steps, Landing target, Landing user)
    {
        for (const Step& step : steps) {
            read(step.proviso, target, user);
            read(step.effect, step.on == Whom::User ? user : target);
        }
    }

    void read(const Effect& what, Landing on)
    {
        using namespace effect;
        const auto low = [&] { offer(Knack::LowHp, on); };
        const auto level = [&](Stat stat, int change) {
            if (change > 0 && stat == Stat::Attack && on.allies)
                offer(Knack::Power);
            if (change < 0 && on.allies)
                offer(Knack::LowLevel);
        };
        const auto mend = [&] {
            offer(Occasion::Heals, onAllies);
            offer(Occasion::Healed, on);
        };
        const Overloaded note{[&](const Damage& damage) { readHit(damage); },
                              [&](const Inflict& inflict) { readStatus(inflict.status, on); },
                              [&](const ShiftLevel& shift) { level(shift.stat, shift.by); },
                              [&](const SetLevel& set) { level(set.stat, set.to); },
                              [&](const InvertLevels&) { want(Knack::LowLevel); },
                              [&](const RestoreAp&) { offer(Knack::Ap); },
                              [&](const Boost& boost) { offer(boost.element); },
                              [&](const Rewind&) { offer(Knack::Stacks); },
                              [&](const Prime& prime) { offer(prime.type, on); },
                              [&](const Give& give) { read(give.passive, on); },
                              [&](const Heal&) { mend(); },
                              [&](const Sap&) { low(); },
                              [&](const HelpUp&) { low(); },
                              [&](const FeignDeath&) { low(); },
                              [&](const TakeBrace&) {
                                  offer(Stance::Braced, on);
                                  offer(Occasion::Braces, on);
                              },
                              [](const auto&) {}};
        std::visit(note, what);
    }

    void readHit(const effect::Damage& damage)
    {
        offer(Occasion::Hits, onAllies);
        if (damage.factor * damage.hits > 100)
            want(Knack::Power);
    }

    /// A status offers itself, and what it turns into when it lands twice, as chill does.
    void readStatus(Status status, Landing on)
    {
        offer(status, on);
        for (const StatusRule::Meeting& meeting : m_rules->statuses[status].meetings) {
            if (meeting.held == status && meeting.leaves)
                offer(*meeting.leaves, on);
        }
    }

    const Rulebook* m_rules;
    Part m_part;
    std::vector<Cue> m_offers;
    std::vector<Cue> m_wants;
    std::set<PassiveId> m_read;
};

} // namespace

std::vector<Combo> combosAmong(const Rulebook& rules, std::span<const MoveId> moves,
                               std::span<const PassiveId> gear)
{
    std::set<Part> parts(moves.begin(), moves.end());
    parts.insert(gear.begin(), gear.end());
    std::vector<Profile> profiles;
    profiles.reserve(parts.size());
    for (const Part& part : parts)
        profiles.emplace_back(rules, part);

    std::vector<Combo> combos;
    for (const Profile& first : profiles) {
        for (const Profile& second : profiles) {
            if (const std::optional<Combo> combo = first.comboWith(second))
                combos.push_back(*combo);
        }
    }
    std::ranges::stable_sort(combos, {}, [](const Combo& combo) { return combo.link.index(); });
    return combos;
}

} // namespace ratking::battle
