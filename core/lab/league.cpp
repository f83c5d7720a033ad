#include "core/lab/league.h"

#include "core/campaign/loadout.h"

namespace ratking::lab {
namespace {

bool isUnmet(const Contender::Record& record)
{
    return record.tries == 0;
}

bool isWon(const Contender::Record& record)
{
    return !isUnmet(record) && 2 * record.wins >= record.tries;
}

} // namespace

int Contender::score(std::optional<std::size_t> encounters) const
{
    const auto counted = std::span(records).first(encounters.value_or(records.size()));
    int sum = 0;
    for (const Record& record : counted)
        sum += record.points / record.tries;
    return sum / static_cast<int>(counted.size());
}

bool Contender::hasMet(std::size_t encounters) const
{
    return std::ranges::none_of(std::span(records).first(encounters), isUnmet);
}

bool Contender::isViable() const
{
    return 2 * std::ranges::count_if(records, isWon) >= std::ssize(records);
}

bool Contender::isDecided() const
{
    const auto atBest =
        std::ranges::count_if(records, isWon) + std::ranges::count_if(records, isUnmet);
    return isViable() || 2 * atBest < std::ssize(records);
}

bool Contender::holdsAll(const Parts& parts) const
{
    return std::ranges::includes(partsOf(loadout), parts);
}

Contenders firstOf(Contenders contenders, std::size_t most)
{
    contenders.resize(std::min(most, contenders.size()));
    return contenders;
}

Contender* League::enter(const campaign::Loadout& loadout)
{
    const auto known = std::ranges::find(m_contenders, loadout, &Contender::loadout);
    if (known != m_contenders.end())
        return &*known;
    m_contenders.push_back({loadout, std::vector<Contender::Record>(encounters()), {}});
    return &m_contenders.back();
}

Contenders League::all()
{
    Contenders all;
    for (Contender& contender : m_contenders)
        all.push_back(&contender);
    return all;
}

Contenders League::ranked(std::size_t encounters)
{
    Contenders ranked = all();
    std::erase_if(ranked, [&](const Contender* one) { return !one->hasMet(encounters); });
    std::ranges::stable_sort(ranked, std::greater(),
                             [&](const Contender* one) { return one->score(encounters); });
    return ranked;
}

void League::play(const Contenders& contenders, std::size_t encounters, int tries) const
{
    std::vector<Bout> bouts;
    std::vector<std::pair<Contender*, std::size_t>> whose;
    // The longest battles come first, so that no core is left to finish one alone.
    for (std::size_t left = encounters; left > 0; --left) {
        const std::size_t encounter = left - 1;
        for (Contender* contender : contenders) {
            for (int nth = contender->records[encounter].tries; nth < tries; ++nth) {
                Trial trial{.encounter = m_ground.encounters[encounter],
                            .state = m_ground.party,
                            .difficulty = m_content.difficulties[battle::Difficulty::Intended]};
                wear(trial.state, m_content, contender->loadout);
                const Seed ofTry = battleSeed(m_seed, nth);
                bouts.push_back({&m_content, std::move(trial),
                                 battleSeed(ofTry, static_cast<std::int64_t>(encounter))});
                whose.emplace_back(contender, encounter);
            }
        }
    }
    if (bouts.empty())
        return;

    const std::vector<Outcome> outcomes = m_referee(bouts);
    for (std::size_t i = 0; i < bouts.size(); ++i) {
        const auto [contender, encounter] = whose[i];
        Contender::Record& record = contender->records[encounter];
        ++record.tries;
        if (outcomes[i].totals.wins > 0) {
            ++record.wins;
            record.points += 50 + outcomes[i].health / 2;
        }
        contender->used.insert(outcomes[i].used.begin(), outcomes[i].used.end());
    }
}

} // namespace ratking::lab
