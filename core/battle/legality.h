#pragma once

#include "core/battle/board.h"

namespace ratking::battle {

/// Against whom `user`, who is up and not charging, may pick the move of this orb of its own. For
/// a move that takes no target, that is the user or nobody.
SlotSet legalTargets(const Rulebook& rules, const Entity& self, const Ranks& ranks, Slot user,
                     const Orb& orb);

/// Why `user` may not pick this, if it may not.
std::optional<Hindrance> whyNotPick(const Rulebook& rules, const Board& board, Slot user,
                                    const Pick& pick);

/// Why the move would fail if it were made now against `pick.target`, if it would.
std::optional<Hindrance> whyFail(const Rulebook& rules, const Board& board, Slot user,
                                 const Pick& pick);

/// Every way in which `user` may pick this move: one for each target, in slot order. For the
/// sigil stone they are the picks of each spell that its dice allow.
std::vector<Pick> legalPicks(const Rulebook& rules, const Board& board, Slot user, MoveId move);

/// The same for all of the user's orbs.
std::vector<Pick> legalPicks(const Rulebook& rules, const Board& board, Slot user);

/// Why `user` may pick this move against nobody at all, if that is so.
std::optional<Hindrance> whyNotPickAtAll(const Rulebook& rules, const Board& board, Slot user,
                                         MoveId move);

} // namespace ratking::battle
