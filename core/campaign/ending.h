#pragma once

#include "core/campaign/state.h"
#include "core/story/runner.h"

// The choice of an ending, the way back from one, and the playthrough after.
namespace ratking::campaign {

/// Plans the epilogue, and keeps the way back. `before` is the state as the conversation began.
void chooseEnding(State& state, State before, const content::Content& content,
                  const std::string& epilogue);

/// The id of the epilogue that is being played, or has been; otherwise empty.
std::string endingOf(const State& state, const content::Content& content);

/// The game as it was before the choice, on the present difficulty. There must be a crossroads.
State atCrossroads(const State& state);
/// The same, with the party at its last rest.
State turnBack(const State& state, const content::Content& content);

/// A line with this tag is shown with nothing struck out, torn or put in the wrong mouth.
inline constexpr std::string_view wholeTag = "whole";

/// The line as the player is to see it: the second time, a memory is whole.
story::Line asRemembered(story::Line line, const State& state, content::Mood mood);

} // namespace ratking::campaign
