#include "core/lab/balance.h"

#include "core/content/reach.h"
#include "core/lab/packing.h"
#include "core/lab/story_party.h"

namespace ratking::lab {
namespace {

/// Of `contenders`, in their order, each viable one that is distinct from all that were taken.
Contenders distinctAmong(const Contenders& contenders)
{
    Contenders taken;
    for (Contender* one : contenders) {
        const auto differs = [&](const Contender* other) {
            return areDistinct(one->loadout, other->loadout);
        };
        if (one->isViable() && std::ranges::all_of(taken, differs))
            taken.push_back(one);
    }
    return taken;
}

/// Successive halving: many loadouts meet half of the encounters, the better ones have children
/// and meet the rest, and only the best are tried again.
class LoadoutSearch {
public:
    LoadoutSearch(const content::Content& content, const Ground& ground, Seed seed, int effort,
                  const Referee& referee)
        : m_ground(ground),
          m_league(content, ground, referee, seed),
          m_dealer(content, ground.party, seed),
          m_effort(effort),
          m_screen((ground.encounters.size() + 1) / 2)
    {
    }

    Findings run()
    {
        survey();
        m_league.enter(packed(m_ground.party, m_league.content()));
        screen();
        for (int generation = 0; generation < m_effort; ++generation)
            breed();
        const int tries = 1 + m_effort;
        const Contenders best = runFinals(tries);
        Findings findings{.dominant = findDominance(m_league, m_dealer, best, tries)};
        listContenders(findings);
        findings.unused = unusedBy(findings.contenders, best.back()->score());
        return findings;
    }

private:
    /// Deals loadouts that differ all they can, and then others in place of those that fail.
    void survey()
    {
        constexpr std::size_t distinctWanted = 12;
        constexpr std::size_t replacements = 4;
        for (int deal = 0; deal < 2 + m_effort; ++deal) {
            std::vector<campaign::Loadout> dealt;
            for (const Contender* one : distinctAmong(m_league.all()))
                dealt.push_back(one->loadout);
            const std::size_t most =
                deal == 0 ? distinctWanted : std::min(distinctWanted, dealt.size() + replacements);
            while (dealt.size() < most) {
                dealt.push_back(m_dealer.apartFrom(dealt));
                m_league.enter(dealt.back());
            }
            screen();
        }
        constexpr int atRandomForEffort = 12;
        for (int i = 0; i < atRandomForEffort * (m_effort - 1); ++i)
            m_league.enter(m_dealer.apartFrom({}));
    }

    /// Everyone meets the first half, and then only as many as it takes to know if they are viable.
    void screen()
    {
        m_league.play(m_league.all(), m_screen, 1);
        for (std::size_t upTo = m_screen + 1; upTo <= m_league.encounters(); ++upTo) {
            Contenders open = m_league.all();
            std::erase_if(open, [](const Contender* one) { return one->isDecided(); });
            m_league.play(open, upTo, 1);
        }
    }

    void breed()
    {
        constexpr std::size_t parents = 4;
        const Contenders fittest = firstOf(m_league.ranked(m_screen), parents);
        for (std::size_t i = 0; i < fittest.size(); ++i) {
            for (std::size_t j = 0; j < i; ++j)
                m_league.enter(m_dealer.childOf(fittest[j]->loadout, fittest[i]->loadout));
        }
        screen();
    }

    /// Gives the best, the first of them first: the finalists, less any beyond the third who do not
    /// come close to the winner.
    Contenders runFinals(int tries)
    {
        constexpr std::size_t finalists = 5;
        constexpr std::size_t fewestBest = 3;
        const std::size_t all = m_league.encounters();
        const Contenders screened = m_league.ranked(m_screen);
        m_league.play(firstOf(screened, std::max(finalists, screened.size() / 3)), all, 1);
        Contenders best = firstOf(m_league.ranked(all), finalists);
        m_league.play(best, all, tries);
        std::ranges::stable_sort(best, std::greater(), [](auto* one) { return one->score(); });
        while (best.size() > fewestBest && best.back()->score() <= best[0]->score() - closeMargin)
            best.pop_back();
        return best;
    }

    void listContenders(Findings& findings)
    {
        Contenders listed = m_league.ranked(m_league.encounters());
        std::ranges::copy_if(m_league.ranked(m_screen), std::back_inserter(listed),
                             [](const Contender* one) { return !one->hasMetAll(); });
        for (const Contender* one : listed)
            findings.contenders.push_back(*one);
        for (const Contender* one : distinctAmong(m_league.all()))
            findings.distinct.push_back(
                static_cast<std::size_t>(std::ranges::find(listed, one) - listed.begin()));
        std::ranges::sort(findings.distinct);
    }

    Parts unusedBy(const std::vector<Contender>& contenders, int scoreOfBest) const
    {
        Parts unused;
        for (const campaign::HeldOrb& orb : m_ground.party.spareOrbs)
            unused.insert(orb.move);
        for (const Contender& one : contenders) {
            if (!one.isViable() || !one.hasMetAll() || one.score() <= scoreOfBest - closeMargin)
                continue;
            std::erase_if(unused, [&](const std::string& orb) {
                return one.used.contains(*m_league.content().rules.findMove(orb));
            });
        }
        return unused;
    }

    const Ground& m_ground;
    League m_league;
    Dealer m_dealer;
    int m_effort;
    std::size_t m_screen; ///< So many encounters are met by every loadout.
};

} // namespace

std::optional<Ground> groundOf(const content::Content& content, std::string_view chapter)
{
    Ground ground{partyWithEverything(content, chapter), {}};
    for (const std::string& id : content::reachOf(content).encounters) {
        if (content.encounters.at(id).chapter == chapter)
            ground.encounters.push_back(id);
    }
    std::ranges::stable_sort(ground.encounters, {}, [&](const std::string& id) {
        const content::Encounter& encounter = content.encounters.at(id);
        const auto isBoss = [&](const std::string& enemy) {
            return content.enemies.at(enemy).boss;
        };
        // A nightmare tries one member's orbs alone, so it makes a poor screen.
        return std::pair(std::ranges::any_of(encounter.enemies, isBoss), encounter.form);
    });
    return ground.encounters.empty() ? std::nullopt : std::optional(std::move(ground));
}

Findings searchLoadouts(const content::Content& content, const Ground& ground, Seed seed,
                        int effort, const Referee& referee)
{
    return LoadoutSearch(content, ground, seed, effort, referee).run();
}

} // namespace ratking::lab
