#include "core/lab/outfitter.h"

#include "core/lab/sparring_ring.h"
#include "core/mind/reading.h"

#include <map>
#include <set>

namespace ratking::lab {

using namespace battle;
using mind::Score;

namespace {

class Outfitter {
public:
    Outfitter(const Rulebook& rules, const std::vector<Wearer>& wearers, const Kit& owned)
        : m_rules(rules),
          m_wearers(wearers),
          m_ring(rules, wearers),
          m_left(owned),
          m_kits(wearers.size())
    {
        for (std::size_t who = 0; who < wearers.size(); ++who) {
            for (const MoveId move : std::set(owned.orbs.begin(), owned.orbs.end())) {
                const Score alone = m_ring.gainFrom(static_cast<Slot>(who), move, false);
                const Score primed = rules[move].detonates
                                         ? m_ring.gainFrom(static_cast<Slot>(who), move, true)
                                         : alone;
                m_measures[{who, move}] = {alone, std::max<Score>(0, primed - alone)};
            }
        }
    }

    std::vector<Kit> kits()
    {
        shareOut(&Kit::orbs, &Wearer::orbSlots, [this](std::size_t who, MoveId move) {
            const bool crowdsOutAttack = m_kits[who].orbs.size() + 1 == m_wearers[who].orbSlots
                                         && !isArmed(who) && !isLastingAttack(m_rules[move]);
            const bool kept = std::ranges::count(m_wearers[who].keeps, move) > 0;
            return kept && !crowdsOutAttack ? std::optional(m_measures.at({who, move}).alone)
                                            : std::nullopt;
        });
        shareOut(&Kit::orbs, &Wearer::orbSlots, [this](std::size_t who, MoveId move) {
            const bool first = !isArmed(who) && isLastingAttack(m_rules[move]);
            return first ? std::optional(m_measures.at({who, move}).alone) : std::nullopt;
        });
        shareOut(&Kit::orbs, &Wearer::orbSlots, [this](std::size_t who, MoveId move) {
            return std::optional(appealOf(who, move));
        });

        std::map<std::pair<std::size_t, PassiveId>, Score> gains;
        for (std::size_t who = 0; who < m_kits.size(); ++who) {
            for (const PassiveId gear : m_left.gear)
                gains[{who, gear}] =
                    m_ring.gainFrom(static_cast<Slot>(who), m_kits[who].orbs, gear);
        }
        shareOut(&Kit::gear, &Wearer::gearSlots, [&](std::size_t who, PassiveId gear) {
            const Score gain = gains.at({who, gear});
            return gain < 0 ? std::nullopt : std::optional(gain);
        });
        return m_kits;
    }

private:
    struct Measure {
        Score alone;
        Score detonating; ///< On top of that.
    };

    bool isArmed(std::size_t who) const
    {
        return std::ranges::any_of(m_kits[who].orbs,
                                   [this](MoveId move) { return isLastingAttack(m_rules[move]); });
    }

    /// Gives the most appealing item to whom it appeals most, again and again while any does.
    template <typename Item, typename Appeal>
    void shareOut(std::vector<Item> Kit::*list, std::size_t Wearer::*room, Appeal appeal)
    {
        for (std::vector<Item>& left = m_left.*list;;) {
            std::optional<std::tuple<Score, std::size_t, Item>> best;
            for (std::size_t who = 0; who < m_kits.size(); ++who) {
                const std::vector<Item>& held = m_kits[who].*list;
                for (const Item item : left) {
                    if (held.size() >= m_wearers[who].*room || std::ranges::count(held, item) > 0)
                        continue;
                    if (const std::optional<Score> score = appeal(who, item))
                        best = std::max(best, std::optional(std::tuple(*score, who, item)));
                }
            }
            if (!best)
                return;
            const auto [score, who, item] = *best;
            (m_kits[who].*list).push_back(item);
            left.erase(std::ranges::find(left, item));
        }
    }

    Score appealOf(std::size_t who, MoveId id) const
    {
        const Move& move = m_rules[id];
        Score appeal = m_measures.at({who, id}).alone + comboBonus(who, id);
        // Stacks must last from one rest to the next.
        if (move.stacks)
            appeal = appeal * *move.stacks / (*move.stacks + 1);
        // One move is made a turn, so each orb adds less than the last, and less still if it is for
        // the same job.
        Score rivals = 2;
        for (std::size_t other = 0; other < m_kits.size(); ++other) {
            for (const MoveId held : m_kits[other].orbs) {
                const bool sameJob = jobOf(m_rules[held]) == jobOf(move);
                rivals +=
                    (other == who ? 1 : 0) + (sameJob && (other == who || move.heals()) ? 2 : 0);
            }
        }
        return appeal / rivals;
    }

    static std::tuple<bool, bool, bool> jobOf(const Move& move)
    {
        return {move.damages(), move.heals(), move.takesTarget()};
    }

    /// What the orb would add to the best combo that it could be half of.
    Score comboBonus(std::size_t who, MoveId id) const
    {
        const auto bonusWith = [&](std::size_t holder, MoveId other) {
            return std::max(combine(id, other) ? m_measures.at({holder, other}).detonating : 0,
                            combine(other, id) ? m_measures.at({who, id}).detonating : 0);
        };
        Score best = 0;
        for (std::size_t holder = 0; holder < m_kits.size(); ++holder) {
            for (const MoveId held : m_kits[holder].orbs)
                best = std::max(best, bonusWith(holder, held));
        }
        // The first half of a combo is taken on the promise of the second.
        for (const MoveId unplaced : m_left.orbs)
            best = std::max(best, bonusWith(who, unplaced) / 3);
        return best;
    }

    bool combine(MoveId first, MoveId second) const
    {
        const Move& primer = m_rules[first];
        const Move& detonator = m_rules[second];
        return primer.primes && primer.primes == detonator.detonates
               && ((mind::isFor(primer, true) && mind::isFor(detonator, true))
                   || (mind::isFor(primer, false) && mind::isFor(detonator, false)));
    }

    const Rulebook& m_rules;
    const std::vector<Wearer>& m_wearers;
    SparringRing m_ring;
    Kit m_left;
    std::vector<Kit> m_kits;
    std::map<std::pair<std::size_t, MoveId>, Measure> m_measures;
};

} // namespace

std::vector<Kit> chooseLoadout(const Rulebook& rules, const std::vector<Wearer>& wearers,
                               const Kit& owned)
{
    return wearers.empty() ? std::vector<Kit>() : Outfitter(rules, wearers, owned).kits();
}

} // namespace ratking::lab
