#include "core/lab/dominance.h"

namespace ratking::lab {
namespace {

/// Of the best that hold a part, so many are tried without it, and with it nerfed.
constexpr std::size_t witnesses = 2;

int meanScoreOf(const Contenders& contenders)
{
    int sum = 0;
    for (const Contender* contender : contenders)
        sum += contender->score();
    return sum / static_cast<int>(contenders.size());
}

bool comesClose(int score, int best)
{
    return score > best - closeMargin;
}

class Inquiry {
public:
    Inquiry(League& league, const Dealer& dealer, const Contenders& best, int tries)
        : m_league(league),
          m_dealer(dealer),
          m_best(best),
          m_tries(tries)
    {
    }

    std::vector<Dominance> run()
    {
        Parts suspects;
        for (const Contender* contender : m_best)
            suspects.merge(partsOf(contender->loadout));
        std::vector<Dominance> found;
        for (const std::string& part : suspects) {
            std::optional<Dominance> one = dominanceOf({part});
            if (!one)
                continue;
            const auto partner = std::ranges::find_if(
                found, [&](const Dominance& other) { return arePair(*one, other); });
            if (partner == found.end()) {
                found.push_back(std::move(*one));
            } else {
                partner->parts.insert(part);
                partner->scoreWithout = std::max(partner->scoreWithout, one->scoreWithout);
            }
        }
        for (Dominance& dominance : found)
            dominance.nerf = smallestNerf(dominance);
        return found;
    }

private:
    Contenders holdersOf(const Parts& parts) const
    {
        Contenders holders = m_best;
        std::erase_if(holders, [&](const Contender* one) { return !one->holdsAll(parts); });
        return holders;
    }

    std::optional<Dominance> dominanceOf(const Parts& parts)
    {
        const Contenders holders = holdersOf(parts);
        if (5 * holders.size() < 4 * m_best.size())
            return std::nullopt;
        const int with = meanScoreOf(holders);
        const int without = bestWithout(parts, with);
        return comesClose(without, with) ? std::nullopt
                                         : std::optional(Dominance{parts, with, without, {}});
    }

    /// The highest score with none of the parts. It stops at one that comes close to `toMatch`.
    int bestWithout(const Parts& parts, int toMatch)
    {
        const auto highest = [&] {
            for (const Contender* rival : m_league.ranked(m_league.encounters())) {
                if (std::ranges::none_of(parts, [&](auto& id) { return rival->holdsAll({id}); }))
                    return rival->score();
            }
            return 0;
        };
        const Contenders holders = firstOf(holdersOf(parts), witnesses);
        for (const int tries : {1, m_tries}) {
            for (const Contender* holder : holders) {
                if (!comesClose(highest(), toMatch))
                    m_league.play({m_league.enter(m_dealer.without(holder->loadout, parts))},
                                  m_league.encounters(), tries);
            }
        }
        return highest();
    }

    /// Each half of a pair is dominant, and yet one alone does little better than neither.
    bool arePair(const Dominance& one, const Dominance& other)
    {
        Parts both = one.parts;
        both.insert(other.parts.begin(), other.parts.end());
        const int withOne = std::max(one.scoreWithout, other.scoreWithout);
        return both.size() == 2 && !holdersOf(both).empty()
               && comesClose(bestWithout(both, withOne), withOne);
    }

    /// It is taken for granted that a harsher nerf never helps, so each ladder is bisected.
    Nerf smallestNerf(const Dominance& dominance)
    {
        Nerf nerf{*dominance.parts.begin(), {}, dominance.scoreWith};
        for (const Lever lever : {Lever::Power, Lever::Cost}) {
            std::size_t mildestEnough = nerfStrengths.size();
            for (const std::string& part : dominance.parts) {
                std::size_t untried = keepsItsNumbers(m_league.content(), part) ? mildestEnough : 0;
                while (untried < mildestEnough) {
                    const std::size_t rung = (untried + mildestEnough) / 2;
                    Nerf tried = tryNerf(dominance, part, lever, nerfStrengths[rung]);
                    if (comesClose(dominance.scoreWithout, tried.score)) {
                        nerf = std::move(tried);
                        mildestEnough = rung;
                    } else {
                        untried = rung + 1;
                    }
                }
            }
            if (!nerf.changes.empty())
                break;
        }
        return nerf;
    }

    Nerf tryNerf(const Dominance& dominance, const std::string& part, Lever lever, int strength)
    {
        content::Content nerfed = m_league.content();
        std::vector<Change> changes = weaken(nerfed.rules, part, lever, strength);
        if (changes.empty())
            return {part, {}, dominance.scoreWith};
        League league = m_league.under(nerfed);
        for (const Contender* holder : firstOf(holdersOf(dominance.parts), witnesses))
            league.enter(holder->loadout);
        league.play(league.all(), league.encounters(), m_tries);
        return {part, std::move(changes), meanScoreOf(league.all())};
    }

    League& m_league;
    const Dealer& m_dealer;
    const Contenders& m_best;
    int m_tries;
};

} // namespace

std::vector<Dominance> findDominance(League& league, const Dealer& dealer, const Contenders& best,
                                     int tries)
{
    return Inquiry(league, dealer, best, tries).run();
}

} // namespace ratking::lab
