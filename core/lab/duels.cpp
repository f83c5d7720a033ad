#include "core/lab/duels.h"

#include <utility>

namespace ratking::lab {

DuelHand::DuelHand(const duel::Skill& skill, Dice dice)
    : m_mind(battle::Side::Party, skill, {}, dice)
{
}

duel::Command DuelHand::next(const duel::Match& match)
{
    using enum duel::Command::Kind;
    if (match.phase() == duel::Match::Phase::Assigning) {
        if (match.canBegin())
            return {Begin};
        const duel::Rules& rules = match.rules();
        const auto armed = std::ranges::find_if(
            rules.party, [&](const duel::Duellist& member) { return rules.harms(member.ability); });
        return {Assign, 0, rules.book[armed->ability].id};
    }

    if (!m_order)
        m_order = m_mind.think(match.duel());
    if (!m_order)
        return {Wait, 1};
    if (m_order->target != match.target())
        return {Aim, static_cast<int>(m_order->target)};
    return {Press, static_cast<int>(duel::placeOf(std::exchange(m_order, std::nullopt)->caster))};
}

double DuelTally::medianSeconds() const
{
    const battle::Ticks middleTwo = lengths[(lengths.size() - 1) / 2] + lengths[lengths.size() / 2];
    return middleTwo / (2.0 * battle::ticksPerSecond);
}

DuelTally playDuels(const duel::Rules& rules, std::span<const duel::Rival* const> rivals,
                    std::optional<duel::Strength> strength, int duels, Seed seed)
{
    DuelTally tally;
    Dice seeds(seed);
    for (int played = 0; played < duels; ++played) {
        const duel::Rival& rival = *rivals[played % rivals.size()];
        const Seed own = seeds.next();
        duel::Match match(rules, rival, rules.party, own, battle::Handicap().damageToParty);
        DuelHand hand(rules.skills[strength.value_or(rival.strength)], Dice(own, DiceStream::Bot));
        while (match.phase() != duel::Match::Phase::Over)
            match.apply(hand.next(match));
        tally.wins += match.duel().verdict() == duel::Verdict::Won ? 1 : 0;
        tally.draws += match.duel().verdict() == duel::Verdict::Drawn ? 1 : 0;
        tally.lengths.push_back(match.duel().now());
    }
    std::ranges::sort(tally.lengths);
    return tally;
}

} // namespace ratking::lab
