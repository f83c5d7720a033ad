#pragma once

#include "core/mind/lookahead.h"
#include "core/mind/temperament.h"

namespace ratking::mind {

/// One enemy's choice among its options, within an allowance of imagined turns.
class Judgement {
public:
    struct Verdict {
        Reasoning reasoning;
        /// If it would have chosen otherwise without its predictions, the one that counted most.
        std::optional<battle::Habit> noticed;

        const Option& option() const { return reasoning.options[reasoning.chosen]; }
    };

    /// The references must outlive this.
    Judgement(const battle::Rulebook& rules, const Belief& belief, const battle::Picks& settled,
              battle::Slot who, const Temperament& temperament);

    /// `options` must not be empty.
    Verdict decide(std::vector<Option> options, int allowance, Dice& dice);
    int turnsImagined() const { return m_turnsImagined; }

private:
    Lookahead lookahead(Lookahead::Trust trust, int samples) const;
    std::vector<Score> scoresOf(const std::vector<Option>& options, Lookahead& future);
    battle::Habit mostTelling(std::vector<battle::Habit> habits, const Option& chosen,
                              const Option& otherwise, int allowance);

    const battle::Rulebook& m_rules;
    const Belief& m_belief;
    const battle::Picks& m_settled;
    battle::Slot m_who;
    const Temperament& m_temperament;
    Seed m_seed = 0;
    int m_turnsImagined = 0;
};

} // namespace ratking::mind
