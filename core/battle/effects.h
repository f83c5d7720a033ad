#pragma once

#include "core/battle/pipeline.h"

namespace ratking::battle {

/// One move or reaction reaching one target.
struct Contact {
    Slot user;
    std::optional<MoveId> move; ///< None for a reaction.
    Slot target;
    Element element = Element::None;
    bool detonating = false;
    bool last = true; ///< Of the targets. What befalls the user regardless befalls it only then.
    int amount = 0;   ///< What an Echo takes its share of.
};

/// Those who are up in the group that `aim` names; for any other aim, the user.
SlotSet groupFor(const Ranks& ranks, Slot user, Aim aim);

/// Turns each step, in the order written, into changes that it proposes to the pipeline.
void applySteps(Pipeline& pipeline, Contact&& contact, const Steps& steps);

} // namespace ratking::battle
