#pragma once

#include "core/battle/board.h"

// What splitting allows, and which moves go with it.
namespace ratking::battle {

/// The facet that a move belongs to, or that it splits off, takes the form of or recombines.
std::optional<FacetId> facetOf(const Rulebook& rules, MoveId move);

/// The facet's slot, if it has ever been apart.
std::optional<Slot> slotOf(const Board& board, FacetId facet);

/// The HP that a facet takes. The board must have a splitter.
int facetHp(const Rulebook& rules, const Board& board);

/// The most orbs that splitting adds to hers.
std::size_t mostFacetOrbs(const Rulebook& rules);

/// The splitter's orbs as things stand: her own, and then what each facet lets her do.
FixedVector<Orb, maxOrbs> splitterOrbs(const Rulebook& rules, const Board& board);

/// Why `user` cannot make a move that reshapes() now, if she cannot.
std::optional<Hindrance> whyNotReshape(const Rulebook& rules, const Board& board, Slot user,
                                       MoveId move);

} // namespace ratking::battle
