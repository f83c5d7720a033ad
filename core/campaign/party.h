#pragma once

#include "core/campaign/fight.h"
#include "core/campaign/state.h"

// The party between battles, and its way into and out of one.
namespace ratking::campaign {

/// False if they were in the party already.
bool join(State& state, const content::Content& content, const std::string& member);

/// False if the member had no slot for it, or is not there, and it went among the spare orbs.
bool giveOrb(State& state, const content::Content& content, const HeldOrb& orb,
             const std::string& member);

/// The same for a piece of gear.
bool giveGear(State& state, const std::string& gear, const std::string& member);

/// From the bag or from whoever holds it. False if the party has none.
bool takeOrb(State& state, const std::string& move);

void refillStacks(State& state);

/// Somebody as they enter a battle.
battle::Combatant combatantFor(const Companion& companion, const content::Content& content);
battle::Combatant combatantFor(const std::string& id, const content::Enemy& enemy,
                               const battle::Rulebook& rules);

/// Whether the story can do without this battle for now. There is never an escape from a boss.
enum class Escape : std::uint8_t { Barred, Open };

/// The party as it is against an encounter. Each call rolls new dice, so a retry is a new try.
Lineup lineUp(State& state, const content::Content& content, const std::string& encounter,
              Escape escape = Escape::Barred);

/// Keeps what a fight that was not lost leaves behind: the stacks that were spent, and the habits
/// that showed.
void recordFight(State& state, const content::Content& content, const Fight& fight);

} // namespace ratking::campaign
