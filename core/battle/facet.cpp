#include "core/battle/facet.h"

#include "core/battle/stats.h"

namespace ratking::battle {
namespace {

bool isApart(const Board& board, FacetId facet)
{
    const std::optional<Slot> slot = slotOf(board, facet);
    return slot && !board[*slot].rejoined();
}

std::vector<MoveId> movesLentBy(const Rulebook& rules, const Board& board, FacetId id)
{
    const Facet& facet = rules[id];
    if (isApart(board, id))
        return {facet.recombine};
    if (board.splitter->form != id)
        return {facet.moves.front(), facet.split, facet.takeForm};
    std::vector<MoveId> moves = facet.moves;
    moves.push_back(facet.split);
    return moves;
}

} // namespace

std::optional<FacetId> facetOf(const Rulebook& rules, MoveId move)
{
    for (std::size_t i = 0; i < rules.facets.size(); ++i) {
        const Facet& facet = rules.facets[i];
        if (move == facet.split || move == facet.takeForm || move == facet.recombine
            || std::ranges::count(facet.moves, move) > 0)
            return static_cast<FacetId>(i);
    }
    return std::nullopt;
}

std::optional<Slot> slotOf(const Board& board, FacetId facet)
{
    for (const Slot slot : board.allSlots()) {
        if (board[slot].facet == facet)
            return slot;
    }
    return std::nullopt;
}

int facetHp(const Rulebook& rules, const Board& board)
{
    return std::max(1, shareOf(board.splitter->wholeHp, rules.splitting.share));
}

std::size_t mostFacetOrbs(const Rulebook& rules)
{
    // Three for each facet, but for the one whose form she has taken.
    constexpr std::size_t whileWhole = 3;
    std::size_t inForm = whileWhole;
    for (const Facet& facet : rules.facets)
        inForm = std::max(inForm, facet.moves.size() + 1);
    return rules.facets.size() * whileWhole + inForm - whileWhole;
}

FixedVector<Orb, maxOrbs> splitterOrbs(const Rulebook& rules, const Board& board)
{
    const Entity& splitter = board[board.splitter->who];
    FixedVector<Orb, maxOrbs> orbs = splitter.orbs;
    orbs.eraseIf([&](const Orb& orb) { return rules[orb.move].access == Access::Facet; });
    for (std::size_t i = 0; i < rules.facets.size(); ++i) {
        for (const MoveId move : movesLentBy(rules, board, static_cast<FacetId>(i))) {
            const Orb* held = splitter.orbFor(move);
            if (!orbs.full())
                orbs.push_back(held ? *held : Orb{move});
        }
    }
    return orbs;
}

std::optional<Hindrance> whyNotReshape(const Rulebook& rules, const Board& board, Slot user,
                                       MoveId move)
{
    const Entity& self = board[user];
    if (!board.splitter || board.splitter->who != user || self.side != self.home)
        return Hindrance::CannotSplit;
    const FacetId facet = *facetOf(rules, move);
    if (move == rules[facet].recombine) {
        const bool up = isApart(board, facet) && board[*slotOf(board, facet)].up();
        return up ? std::nullopt : std::optional(Hindrance::FacetNotUp);
    }
    if (isApart(board, facet))
        return Hindrance::AlreadyInForce;
    if (move == rules[facet].takeForm)
        return std::nullopt;
    const auto apart = [](const Entity& entity) { return entity.facet && !entity.rejoined(); };
    if (std::ranges::count_if(board.entities, apart) >= rules.splitting.mostApart)
        return Hindrance::TooManyFacets;
    return self.hp > facetHp(rules, board) ? std::nullopt : std::optional(Hindrance::TooFewHp);
}

} // namespace ratking::battle
