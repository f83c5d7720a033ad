#pragma once

#include "core/campaign/state.h"

namespace ratking::lab {

/// Every place that a game can jump to: the content's own scenes, then "chapter:mansion",
/// "room:hall", "node:Opening" and "encounter:night_porter". The prefix may be left out where only
/// one kind has the id.
std::vector<std::string> sceneNames(const content::Content& content);

/// A state that begins with that scene, with the party, orbs and flags that the story gives by
/// then: a bot plays up to it. Nothing if there is no such scene.
std::optional<campaign::State> sceneState(const content::Content& content, std::string_view name,
                                          battle::Difficulty difficulty);

/// The start of the game with everyone in the party, every orb and piece of gear owned, and every
/// slot filled.
campaign::State stockedState(const content::Content& content, battle::Difficulty difficulty);

} // namespace ratking::lab
