#pragma once

#include "core/campaign/state.h"
#include "core/world/walk.h"

// Where the party is, and what its arriving and touching things puts on the agenda.
namespace ratking::campaign {

/// The party standing where the state has it.
world::Walk walkIn(const State& state, const content::Content& content);

/// Puts the party in a room, by one of its ways in.
world::Walk enterRoom(State& state, const content::Content& content, const std::string& room,
                      std::string_view wayIn);
/// Brings the state up to date with a walk, which may be in another room.
void keepUpWith(State& state, const content::Content& content, const world::Walk& walk);

world::Walk beginChapter(State& state, const content::Content& content,
                         const content::Chapter& chapter);

/// Puts the node on the agenda, if there is one.
void planTalk(State& state, const world::Reference& node);
/// Plans what follows from the party's using, touching or treading on a piece of its room.
void planMeeting(State& state, const world::Piece& piece);

/// Whether the party has gone back to the rooms of a chapter that is over.
bool isRevisiting(const State& state, const content::Content& content);

Spot spotOf(const State& state);
/// Puts the party somewhere that it has been before.
world::Walk standAt(State& state, const content::Content& content, const Spot& spot);

/// The enemy in this room whose battle is on, as planMeeting() planned it; otherwise null.
const world::Piece* enemyAwaitingRemoval(const State& state, const content::Content& content);
/// Drops what would have followed a victory over that enemy.
void leaveEnemyStanding(State& state, const world::Piece& enemy);

/// Whether all that is due is a conversation which the party could come back and start again.
bool canBeBegunAgain(const State& state, const content::Content& content);

} // namespace ratking::campaign
