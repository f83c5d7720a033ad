#include "core/lab/brawl.h"

#include "core/battle/battle.h"
#include "core/battle/legality.h"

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

/// The first pick that `tryOne` gives, going round `count` things from one that the lowest 16 of
/// `bits` choose.
template <typename Try>
std::optional<battle::Pick> firstFromAnywhere(std::size_t count, std::uint64_t bits, Try tryOne)
{
    std::size_t at = (bits & 0xffff) * count >> 16;
    for (std::size_t tried = 0; tried < count; ++tried) {
        if (const std::optional<battle::Pick> pick = tryOne(at))
            return pick;
        at = at + 1 == count ? 0 : at + 1;
    }
    return std::nullopt;
}

std::optional<battle::Pick> randomPick(const battle::Rulebook& rules, const battle::Board& board,
                                       battle::Slot who, std::uint64_t bits)
{
    const auto ifLegal = [&](const battle::Pick& pick) {
        return whyNotPick(rules, board, who, pick) ? std::nullopt : std::optional(pick);
    };
    const auto aim = [&](battle::MoveId move) {
        if (!rules[move].takesTarget())
            return ifLegal({move});
        return firstFromAnywhere(board.entities.size(), bits >> 16, [&](std::size_t target) {
            return ifLegal({move, static_cast<battle::Slot>(target)});
        });
    };
    const battle::Entity& self = board[who];
    if (self.charging)
        return self.charging;
    return firstFromAnywhere(self.orbs.size(), bits, [&](std::size_t orb) {
        if (!rules[self.orbs[orb].move].drafts)
            return aim(self.orbs[orb].move);
        return firstFromAnywhere(rules.stone.spells.size(), bits >> 32,
                                 [&](std::size_t spell) { return aim(rules.stone.spells[spell]); });
    });
}

} // namespace

Brawls::Brawls(const battle::Rulebook& rules, Size size, Seed seed)
    : m_rules(rules),
      m_dice(seed, DiceStream::Bot),
      m_setups(brawlSetups)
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
    battle::Battle battle(m_rules, openingBoard(), battle::Luck(Dice(m_dice.next())));
    const battle::Board& board = battle.board();
    while (!battle.over()) {
        battle.beginTurn();
        battle::Picks picks;
        for (const battle::Slot who : board.allSlots()) {
            if (board[who].up())
                picks[who] = randomPick(m_rules, board, who, m_dice.next());
        }
        battle.resolveTurn(picks);
    }
    count(battle.ledger());
}

void Brawls::count(const battle::Ledger& ledger)
{
    ++m_tally.battles;
    for (const battle::Entry& entry : ledger) {
        const auto* damaged = entry.as<battle::event::Damaged>();
        m_tally.actions +=
            entry.as<battle::event::MoveUsed>() || entry.as<battle::event::MoveFailed>() ? 1 : 0;
        m_tally.signature = m_tally.signature * 33 + entry.event.index() + entry.cause.value_or(0)
                            + (damaged ? damaged->amount : 0);
    }
}

} // namespace ratking::lab
