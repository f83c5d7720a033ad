#pragma once

#include "core/battle/difficulty.h"
#include "core/battle/menu.h"
#include "core/campaign/arrangement.h"
#include "core/campaign/notebook.h"
#include "core/campaign/replay.h"
#include "core/duel/command.h"
#include "core/world/commands.h"

namespace ratking::campaign {

/// Done with this line, or with watching this beat of a cutscene, this turn of battle or a duel's
/// verdict.
struct Advance {};

/// Takes an option, counting from 0 and counting disabled ones.
struct Choose {
    int index = 0;
};

/// After a defeat: the same battle from its start, with new dice.
struct Retry {};

/// After a defeat or an ending, or while exploring: see Playthrough::restTrip().
struct GoToRest {};

/// While exploring: to where the party stood before it went to the rest.
struct GoBack {};

/// While exploring: to one of stopsInReach().
struct TravelTo {
    std::string stop;
};

/// Allowed at any moment. In a battle it takes hold from the next turn.
struct SetDifficulty {
    battle::Difficulty difficulty{};
};

/// The one way into a playthrough, for the window, the bots, the tests and saves alike.
using Command = std::variant<world::Command, Advance, Choose, battle::MenuInput, Retry, GoToRest,
                             GoBack, TravelTo, SetDifficulty, duel::Command, Arrangement, Pencil>;

enum class Refusal : std::uint8_t {
    NotNow,      ///< It belongs to another activity.
    Unavailable, ///< There is no such row, or it cannot be taken.
};

/// What a command did, beyond what the playthrough now shows.
struct Outcome {
    std::optional<Refusal> refusal; ///< If there is one, nothing has changed.
    world::Events events;           ///< What came of a walking command, for a view to act out.
    std::vector<std::string> sounds;
    bool worthSaving =
        false; ///< A room was entered, a battle left, a rest taken or a chapter ended.
    bool opensNotebook = false; ///< A script asks for it to be shown.
    Diagnostics faults;         ///< A script broke off; play goes on without the rest of it.
    std::optional<Recording> recording; ///< Of a battle that has just been left.
};

} // namespace ratking::campaign
