#include "core/lab/versus.h"

namespace ratking::lab {

using namespace battle;

namespace {

constexpr std::size_t largestTeam = 3;
constexpr std::size_t mostOrbsEach = 3;
/// The pool has at least two orbs that nobody gets, so that the last pick is still a choice.
constexpr std::size_t fewestLeftOver = 2;
constexpr std::size_t mostLeftOver = 6;

/// A stone's dice would give its bearer's pick away, and no number is hidden to reveal.
bool suitsVersus(const Move& move)
{
    return !move.drafts && !move.has<effect::Reveal>();
}

} // namespace

std::optional<VersusDraft> VersusDraft::deal(const Acquaintance& met, Seed seed)
{
    const Rulebook& rules = met.content().rules;
    const std::optional<MoveId> common = rules.findMove(met.content().lab.kit.versusOrb);
    VersusDraft draft;
    draft.m_rules = &rules;
    std::vector<MoveId>& pool = draft.m_pool;
    std::ranges::copy_if(met.orbs(), std::back_inserter(pool),
                         [&](MoveId orb) { return orb != common && suitsVersus(rules[orb]); });
    const std::size_t spare = std::max(pool.size(), fewestLeftOver) - fewestLeftOver;
    const std::size_t team =
        std::min({largestTeam, met.members().size(), met.enemies().size(), spare / 2});
    if (team == 0)
        return std::nullopt;
    draft.m_orbsEach = std::min(mostOrbsEach, spare / (2 * team));

    Dice dice(seed, DiceStream::Caches);
    for (std::size_t left = pool.size(); left > 1; --left)
        std::swap(pool[left - 1], pool[dice.below(left)]);
    pool.resize(std::min(pool.size(), (2 * team * draft.m_orbsEach) + mostLeftOver));

    std::vector<MoveId> given = rules.movesWith(Access::Basic);
    if (common)
        given.insert(given.begin(), *common);
    for (const Side side : allOf<Side>()) {
        for (std::size_t i = 0; i < team; ++i) {
            Combatant one{.role = (side == Side::Party ? met.members() : met.enemies())[i].role,
                          .side = side,
                          .base = met.members()[i].base,
                          .threadless = true};
            for (const MoveId move : given)
                one.orbs.push_back(fullOrb(rules, move));
            draft.m_bare.combatants.push_back(one);
        }
    }
    draft.m_bare.luck = Luck(Dice(seed, DiceStream::Battle));
    draft.m_bare.escapable = false;
    return draft;
}

Slot VersusDraft::receiverOf(std::size_t pick) const
{
    const std::size_t team = m_bare.combatants.size() / 2;
    const bool toParty = (pick + 1) / 2 % 2 == 1;
    return static_cast<Slot>((toParty ? 0 : team) + (pick / 2 % team));
}

std::optional<Slot> VersusDraft::receiver() const
{
    if (m_taken.size() == m_bare.combatants.size() * m_orbsEach)
        return std::nullopt;
    return receiverOf(m_taken.size());
}

std::optional<Slot> VersusDraft::holderOf(MoveId orb) const
{
    const auto found = std::ranges::find(m_taken, orb);
    if (found == m_taken.end())
        return std::nullopt;
    return receiverOf(found - m_taken.begin());
}

bool VersusDraft::take(MoveId orb)
{
    if (!receiver() || holderOf(orb) || std::ranges::count(m_pool, orb) == 0)
        return false;
    m_taken.push_back(orb);
    return true;
}

bool VersusDraft::putBack()
{
    if (m_taken.empty())
        return false;
    m_taken.pop_back();
    return true;
}

Setup VersusDraft::setup() const
{
    Setup setup = m_bare;
    for (std::size_t pick = m_taken.size(); pick > 0; --pick) {
        std::vector<Orb>& orbs = setup.combatants[indexOf(receiverOf(pick - 1))].orbs;
        orbs.insert(orbs.begin(), fullOrb(*m_rules, m_taken[pick - 1]));
    }
    return setup;
}

} // namespace ratking::lab
