#pragma once

#include "core/lab/dealer.h"
#include "core/lab/simulation.h"

namespace ratking::lab {

/// One battle that a search wants fought.
struct Bout {
    const content::Content* content;
    Trial trial;
    Seed seed;

    Outcome fight() const { return trial.fight(*content, seed); }
};

/// Fights the bouts, in any order or at once, and gives their outcomes in theirs.
using Referee = std::function<std::vector<Outcome>(const std::vector<Bout>&)>;

/// What is searched: a party with all that it can choose from in its bag, and whom it meets.
struct Ground {
    campaign::State party;
    std::vector<std::string> encounters; ///< Never empty. The bosses, which cost most, come last.
};

/// A loadout and its record so far.
struct Contender {
    /// Against one encounter. A defeat is worth no points, and a win 50 and half the percentage of
    /// the party's HP that was left.
    struct Record {
        int tries = 0;
        int wins = 0;
        int points = 0;
    };

    campaign::Loadout loadout;
    std::vector<Record> records; ///< By encounter.
    std::set<battle::MoveId> used;

    /// The mean points of a battle, from 0 to 100, over the first so many encounters or over all.
    /// It must have met them.
    int score(std::optional<std::size_t> encounters = {}) const;
    bool hasMet(std::size_t encounters) const;
    bool hasMetAll() const { return hasMet(records.size()); }
    /// It beats an encounter if it wins half of its tries, and is viable if it beats half of them.
    bool isViable() const;
    /// Whether it is viable, or could not become so by beating all that it has yet to meet.
    bool isDecided() const;
    bool holdsAll(const Parts& parts) const;
};

using Contenders = std::vector<Contender*>;

/// The first so many, or all if there are fewer.
Contenders firstOf(Contenders contenders, std::size_t most);

/// Has the planner play loadouts on intended. Each meets the same dice, so that luck cancels out of
/// a comparison, and no battle is fought twice.
class League {
public:
    /// The three must outlive this.
    League(const content::Content& content, const Ground& ground, const Referee& referee, Seed seed)
        : m_content(content),
          m_ground(ground),
          m_referee(referee),
          m_seed(seed)
    {
    }

    const content::Content& content() const { return m_content; }
    std::size_t encounters() const { return m_ground.encounters.size(); }
    /// A league with nobody in it yet, and the same dice, under other rules.
    League under(const content::Content& changed) const
    {
        return {changed, m_ground, m_referee, m_seed};
    }

    /// One that has been entered before keeps its record.
    Contender* enter(const campaign::Loadout& loadout);
    /// In the order of entering.
    Contenders all();
    /// Those who have met the first so many encounters, the best at them first.
    Contenders ranked(std::size_t encounters);
    /// Brings each up to so many tries against each of the first so many encounters.
    void play(const Contenders& contenders, std::size_t encounters, int tries) const;

private:
    const content::Content& m_content;
    const Ground& m_ground;
    const Referee& m_referee;
    Seed m_seed;
    std::deque<Contender> m_contenders;
};

} // namespace ratking::lab
