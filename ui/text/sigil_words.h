#pragma once

#include "core/battle/sigil.h"
#include "ui/text/sentence.h"
#include "ui/text/words.h"

#include <span>

namespace ratking::ui {

QString sigilName(battle::Sigil sigil, const Words& words);

/// "Fang, Sun, Knot".
Sentence listOf(std::span<const battle::Sigil> sigils, const Words& words);

/// What a sigil says from one of the first three sockets, counted from 0: "all enemies".
QString meaningOf(battle::Sigil sigil, std::size_t socket, const Words& words);

/// What a socket decides, counted from 0: "to whom".
QString purposeOfSocket(std::size_t socket);

} // namespace ratking::ui
