#pragma once

#include "core/content/mystery.h"

namespace ratking::content {

/// Who is who: a guest for each day face, in the mystery's order.
using Pairing = std::vector<Guest>;

/// Every pairing of the faces that none of these clues contradicts.
std::vector<Pairing> pairingsAllowedBy(const std::vector<Clue>& clues, const Mystery& mystery);

/// Reports a mystery whose clues allow no answer, several, or one that is not its culprit.
void checkFairness(const Mystery& mystery, Diagnostics& problems);

} // namespace ratking::content
