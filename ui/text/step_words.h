#pragma once

#include "core/battle/rulebook.h"
#include "ui/text/sentence.h"
#include "ui/text/words.h"

// The pieces that descriptions of moves and of passives share.
namespace ratking::ui {

/// What steps belong to, as far as it changes their wording.
struct StepSetting {
    const battle::Rulebook& rules;
    const Words& words;
    battle::Element element = battle::Element::None;
    bool onlyUser = false; ///< The user is the target too.
    bool byTempo = false;
};

/// Those of the steps whose `when` is among `whens`.
Sentence describeSteps(const std::vector<battle::Step>& steps, const StepSetting& setting,
                       std::initializer_list<battle::When> whens = {battle::When::Always,
                                                                    battle::When::NotDetonating});
/// `what`, after a few words on the proviso if there is one.
Sentence provided(const std::optional<battle::Proviso>& proviso, const Sentence& what,
                  const StepSetting& setting);
Sentence describeAim(battle::Aim aim);
Sentence listOf(const std::vector<battle::Status>& statuses);

} // namespace ratking::ui
