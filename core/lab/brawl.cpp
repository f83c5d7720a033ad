#include "core/lab/brawl.h"

#include "core/battle/effects.h"
#include "core/battle/random_picks.h"

namespace ratking::lab {
namespace {

constexpr int brawlSetups = 200;
constexpr std::size_t orbsInABrawl = 4;

template <typename Id>
std::vector<Id> someOf(std::vector<Id> all, std::size_t wanted, Dice& dice)
{
    wanted = std::min(wanted, all.size());
    for (std::size_t i = 0; i < wanted; ++i)
        std::swap(all[i], all[i + dice.below(all.size() - i)]);
    all.resize(wanted);
    return all;
}

} // namespace

Brawls::Brawls(const battle::Rulebook& rules, Size size, Seed seed)
    : m_rules(rules),
      m_dice(seed, DiceStream::Bot),
      m_setups(brawlSetups),
      m_battle(rules, {}, battle::Luck::never())
{
    for (battle::Setup& setup : m_setups) {
        for (std::size_t i = 0; i < size.party + size.enemies; ++i)
            setup.combatants.push_back(
                madeUp(i < size.party ? battle::Side::Party : battle::Side::Enemies, size.gear));
    }
}

battle::Combatant Brawls::madeUp(battle::Side side, std::size_t gear)
{
    const auto about = [this](int middle) {
        return middle * (80 + static_cast<int>(m_dice.below(41))) / 100;
    };
    battle::Combatant one{.side = side,
                          .base = {about(300), about(100), {{about(100), about(100), about(100)}}}};
    for (const battle::MoveId move : m_rules.movesWith(battle::Access::Basic))
        one.orbs.push_back(battle::fullOrb(m_rules, move));
    for (const battle::MoveId move :
         someOf(m_rules.movesWith(battle::Access::Orb), orbsInABrawl, m_dice))
        one.orbs.push_back(battle::fullOrb(m_rules, move));
    one.passives = someOf(m_rules.passivesOf(battle::PassiveKind::Gear), gear, m_dice);
    return one;
}

battle::Board Brawls::openingBoard() const
{
    return battle::openingBoard(m_rules, m_setups[m_tally.battles % brawlSetups]);
}

void Brawls::playNext()
{
    m_battle.restart(openingBoard(), battle::Luck(Dice(m_dice.next())));
    while (!m_battle.over()) {
        m_battle.beginTurn();
        m_battle.resolveTurn(randomPicks(m_battle, m_dice));
    }
    count(m_battle.ledger());
}

void Brawls::count(const battle::Ledger& ledger)
{
    BrawlTally tally = m_tally;
    ++tally.battles;
    for (const battle::Entry& entry : ledger) {
        tally.actions +=
            entry.as<battle::event::MoveUsed>() || entry.as<battle::event::MoveFailed>() ? 1 : 0;
        tally.signature = tally.signature * 33 + entry.event.index() + entry.cause.value_or(0);
        if (const auto* damaged = entry.as<battle::event::Damaged>())
            tally.signature += damaged->amount;
    }
    m_tally = tally;
}

double Brawls::targetsPerAction(int battles) const
{
    Brawls watched = *this;
    watched.m_tally = {};
    std::int64_t targets = 0;
    watched.m_battle.setWitness([&](const battle::Entry& entry, const battle::Board& board) {
        if (const auto* used = entry.as<battle::event::MoveUsed>(); used && !used->target)
            targets += groupFor(battle::Ranks(board), used->who, m_rules[used->move].aim).size();
        else if (used || entry.as<battle::event::Jumped>())
            ++targets;
    });
    for (int played = 0; played < battles; ++played)
        watched.playNext();
    return static_cast<double>(targets) / static_cast<double>(watched.m_tally.actions);
}

} // namespace ratking::lab
