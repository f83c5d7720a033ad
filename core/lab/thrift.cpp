#include "core/lab/thrift.h"

#include "core/battle/key_presses.h"
#include "core/battle/legality.h"
#include "core/battle/stone.h"
#include "core/mind/appraisal.h"

namespace ratking::lab {

using namespace battle;
using mind::Score;

namespace {

int rowOfMove(const Rulebook& rules, const Entity& member, MoveId move)
{
    const Orb* orb = member.orbFor(orbMoveFor(rules, member, move));
    return orb ? static_cast<int>(orb - member.orbs.begin()) : 0;
}

} // namespace

Thrift::Thrift(const campaign::Fight& fight) : m_seen(fight.observation()), m_count(*fight.count())
{
    const Menu& menu = fight.menu();
    const Board& board = m_seen.estimate();
    Slots party = m_seen.comingOrder();
    party.eraseIf([&](Slot slot) { return board[slot].side != Side::Party; });
    for (const Slot member : party) {
        Hand hand{.member = member, .danger = dangerTo(member)};
        m_worstDanger = std::max(m_worstDanger, hand.danger);
        m_usualDanger += hand.danger / std::ssize(party);
        if (member == menu.actor()) {
            hand.row = menu.moveCursor();
            hand.aiming = menu.stage() == Menu::Stage::Target;
            if (!menu.targets().empty())
                hand.target = menu.targets()[menu.targetCursor()].target;
            m_hands.insert(m_hands.begin(), hand);
        } else if (!menu.picks()[member] && !board[member].charging) {
            if (const std::optional<Pick>& last = fight.lastPicks()[member]) {
                hand.row = rowOfMove(m_seen.rules(), board[member], last->move);
                hand.target = last->target;
            }
            m_hands.push_back(hand);
        }
    }
}

bool Thrift::paysToDawdle(const Picks& picks) const
{
    constexpr int awayAndBack = 2;
    return std::min(costAfter(awayAndBack, picks), costAfter(2 * awayAndBack, picks))
           < costOf(picks);
}

Score Thrift::costAfter(int wasted, const Picks& picks) const
{
    Score cost = 0;
    int made = m_count.made;
    const auto press = [&](int times, Score danger) {
        cost += danger * ((made + times) / m_count.every);
        made = (made + times) % m_count.every;
    };
    press(wasted, m_hands.front().danger);
    for (const Hand& hand : m_hands) {
        if (const std::optional<Pick>& pick = picks[hand.member])
            press(pressesFor(hand, *pick), hand.danger);
    }
    press(1, m_worstDanger); // On the press that plays the turn, the striker takes its pick.
    return cost + m_usualDanger * made / m_count.every;
}

int Thrift::pressesFor(const Hand& hand, const Pick& pick) const
{
    const Entity& member = m_seen.estimate()[hand.member];
    const int steps = std::abs(stepsBetween(hand.row, rowOfMove(m_seen.rules(), member, pick.move),
                                            static_cast<int>(member.orbs.size())));
    // On the stone, a die takes about a step and a confirm, and casting one more.
    const auto sigils = static_cast<int>(m_seen.rules()[pick.move].sigils.size());
    const int toLay = sigils > 0 ? 2 * sigils + 1 : 0;
    const int toOpen = hand.aiming && steps == 0 ? 0 : steps + toLay + (hand.aiming ? 2 : 1);
    if (!pick.target)
        return toOpen;

    const std::vector<Pick> ways =
        legalPicks(m_seen.rules(), m_seen.estimate(), hand.member, pick.move);
    const auto rowOf = [&](std::optional<Slot> target) {
        const auto found = std::ranges::find(ways, target, &Pick::target);
        return found == ways.end() ? 0 : static_cast<int>(found - ways.begin());
    };
    const int rows = std::max(1, static_cast<int>(ways.size()));
    return toOpen + std::abs(stepsBetween(rowOf(hand.target), rowOf(pick.target), rows)) + 1;
}

/// The worst of the moves that the keeper has been seen to make; before any, a plain hit.
Score Thrift::dangerTo(Slot member) const
{
    constexpr Score unknownBlow = 150;
    const Rulebook& rules = m_seen.rules();
    const Score asItStands = mind::appraise(rules, m_seen.estimate(), Side::Party);
    Score worst = 0;
    for (const Pick& pick : legalPicks(rules, m_seen.estimate(), m_count.keeper)) {
        if (pick.target.value_or(member) != member)
            continue;
        Battle imagined = m_seen.imagine(Luck::never());
        imagined.strike(m_count.keeper, pick);
        worst = std::max(worst, asItStands - mind::appraise(rules, imagined.board(), Side::Party));
    }
    return worst > 0 ? worst : unknownBlow;
}

} // namespace ratking::lab
