#pragma once

#include "core/campaign/json_field.h"
#include "core/campaign/state.h"

// The part of a saved state that says where the party is, and what it has done to the rooms.
namespace ratking::campaign {

void writeRooms(const State& state, Json& json);
/// Whatever names a room or a piece that is gone is left out. The agenda must have been read.
void readRooms(const JsonField& json, const content::Content& content, State& state);

std::set<std::string, std::less<>> readNames(const std::optional<JsonField>& list);

} // namespace ratking::campaign
