#pragma once

#include "core/campaign/replay.h"
#include "core/lab/scenario_run.h"

namespace ratking::lab {

/// Does a record's deeds again on the real pipeline. It stops before any that the rules forbid, so
/// the record may be anybody's.
struct Reenactment : ScenarioRun {
    std::vector<battle::Role> roles;
    bool complete = false;
};
Reenactment reenact(const battle::Rulebook& rules, const campaign::Record& record,
                    const battle::Pipeline::Witness& witness = {});

campaign::Replay replayOf(const battle::Rulebook& rules, const campaign::Recording& recording);

/// Why the rules, as they are now, do not lead from a replay's commands to its ledger. Nothing if
/// they do.
std::optional<Phrase> whyUnverified(const battle::Rulebook& rules, const campaign::Replay& replay);

/// A scenario's turns as they are written. Whether they are legal is for runScenario() to say.
campaign::Record recordOf(const battle::Scenario& scenario, std::size_t turns);

} // namespace ratking::lab
