#include "core/battle/observation.h"

#include "core/battle/order.h"

namespace ratking::battle {
namespace {

Wear wearOf(const Entity& entity)
{
    constexpr int bands = enumCount<Wear>;
    return static_cast<Wear>(
        std::min(bands - 1, (entity.base.hp - entity.hp) * bands / entity.base.hp));
}

} // namespace

Observation::Observation(const Rulebook& rules, const Board& truth, Side viewer)
    : m_rules(&rules),
      m_estimate(truth),
      m_viewer(viewer)
{
    // With nothing else to go on, a stranger is taken to be like an average member of the party.
    const BaseStats guess = truth.averageMember();
    for (const Slot slot : truth.allSlots()) {
        Entity& stranger = m_estimate[slot];
        if (stranger.boss)
            m_wear[slot] = wearOf(stranger);
        if (stranger.side != viewer) {
            stranger.orbs = {};
            stranger.stone.words = {};
            for (const Orb& orb : truth[slot].orbs) {
                if (orb.seen)
                    stranger.orbs.push_back(orb);
            }
        }
        if (!statsKnown(slot)) {
            stranger.base.stats[Stat::Attack] = guess.stats[Stat::Attack];
            stranger.base.stats[Stat::Defense] = guess.stats[Stat::Defense];
        }
        if (hpHidden(slot)) {
            // Whoever is still up has something left, however much they have taken.
            stranger.base.hp = std::max(guess.hp, stranger.wounds + (guess.hp + 1) / 2);
            stranger.hp = stranger.up() ? stranger.base.hp - stranger.wounds : 0;
        }
    }
}

bool Observation::statsKnown(Slot who) const
{
    return m_viewer == Side::Enemies || m_estimate[who].home == Side::Party
           || m_estimate[who].revealed;
}

bool Observation::hpHidden(Slot who) const
{
    return !statsKnown(who) && !m_estimate.handicap.enemyHpShown;
}

std::optional<Observation::Gauge> Observation::hp(Slot who) const
{
    if (hpHidden(who))
        return std::nullopt;
    return Gauge{m_estimate[who].hp, m_estimate[who].base.hp};
}

Slots Observation::comingOrder() const
{
    return turnOrder(*m_rules, m_estimate);
}

Battle Observation::imagineCautiously() const
{
    constexpr int outOfReach = 1'000'000;
    Board board = m_estimate;
    for (const Slot slot : board.allSlots()) {
        Entity& entity = board[slot];
        if (hpHidden(slot) && entity.up())
            entity.hp = entity.base.hp = outOfReach;
        if (!statsKnown(slot)) {
            entity.base.stats[Stat::Attack] = 1;
            entity.base.stats[Stat::Defense] = outOfReach;
        }
    }
    return {*m_rules, board, Luck::never()};
}

bool Observation::hides(const Term& term) const
{
    if (term.kind == Term::Kind::Attack || term.kind == Term::Kind::Defense)
        return !statsKnown(*term.of);
    return term.kind == Term::Kind::BaseHp && hpHidden(*term.of);
}

Entry Observation::redacted(Entry entry) const
{
    std::visit(
        [this](auto& event) {
            if constexpr (requires { event.hp; }) {
                if (hpHidden(event.who))
                    event.hp.reset();
            }
            if constexpr (requires { event.sum; }) {
                for (Term& term : event.sum.terms) {
                    if (hides(term))
                        term.value.reset();
                }
            }
        },
        entry.event);
    return entry;
}

} // namespace ratking::battle
