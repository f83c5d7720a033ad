#pragma once

#include "core/battle/pipeline.h"

namespace ratking::battle {

/// A battle in turns. Each turn is everybody's, or under tempo one entity's alone. It knows every
/// hidden number, so players and minds are given an Observation instead.
class Battle {
public:
    /// `rules` must outlive this.
    Battle(const Rulebook& rules, const Board& board, Luck luck) : m_pipeline(rules, board, luck) {}

    /// Becomes a new battle, and keeps its witness and the room that its ledger has grown.
    void restart(const Board& board, Luck luck);

    const Rulebook& rules() const { return m_pipeline.rules(); }
    const Board& board() const { return m_pipeline.board(); }
    const Ranks& ranks() const { return m_pipeline.ranks(); }
    const Ledger& ledger() const { return m_pipeline.ledger(); }
    bool over() const { return board().result != Result::Ongoing; }
    void setWitness(Pipeline::Witness witness) { m_pipeline.setWitness(std::move(witness)); }

    /// Step 1 of a turn. A change of difficulty takes hold here.
    void beginTurn(const Handicap& handicap = {});
    /// Promises a move for the turn after this one.
    void announce(Slot who, const Pick& pick) { m_pipeline.announce(who, pick); }
    /// Shows that the other side expects this move of `who` in this turn: see seerOf().
    void expect(Slot who, MoveId move) { m_pipeline.expect(who, move); }
    /// Gives the reason for this turn's pick, to be written if and when `who` acts.
    void giveReason(Slot who, const Habit& noticed) { m_reasons.push_back({who, noticed}); }
    /// Steps 3 to 5. Every pick must have passed whyNotPick(). Gives the order.
    /// Whoever is charging makes that move, whatever is picked for it.
    Slots resolveTurn(const Picks& picks);
    /// For looking ahead: resolves the turn, and under tempo all that come before its actor's next.
    /// In each of them the actor makes its pick if it still can.
    void resolveRound(const Picks& picks);
    /// Ends the battle between turns, as a scene may. Does nothing if it is over already.
    void callOff(Result result);
    /// Has an effect befall somebody who is up, between turns, as a scene may.
    void intervene(Slot who, const Effect& effect);

    // Between the party's inputs, where an enemy counts them.
    /// Puts up at once the braces that the party's picks so far would take.
    void braceEarly(const Picks& picks);
    /// Has `who` make a move now, outside the order.
    void strike(Slot who, const std::optional<Pick>& pick);
    /// Records something that changes nothing on the board.
    void note(Event event) { m_pipeline.write(std::move(event)); }

private:
    struct Turn;

    void takePlace(Turn& turn, Slot who);
    void rouseSleepers(Turn& turn, std::size_t sinceEntry);
    void endTurn();
    void sufferAilments(Slot who);
    void regainAp();
    void letGo();
    void expire();
    void checkResult();
    void judge();

    Pipeline m_pipeline;
    std::vector<event::Noticed> m_reasons;
};

} // namespace ratking::battle
