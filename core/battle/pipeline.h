#pragma once

#include "core/battle/board.h"
#include "core/battle/ledger.h"
#include "core/battle/luck.h"
#include "core/battle/rarities.h"

#include <functional>
#include <memory>
#include <utility>

namespace ratking::battle {

/// Damage as an effect proposes it, before mutators and rounding.
struct Harm {
    std::vector<Term> terms;
    DamageKind kind = DamageKind::Hit;
    Element element = Element::None;
    std::optional<Status> ailment;
    std::optional<Slot> by;
};

/// The only writer of a board. Each method takes a proposed change, lets the mutators adjust it,
/// commits it and writes it to the ledger, where react() finds what it triggers.
class Pipeline {
public:
    /// Is told of each entry, with the board as that entry leaves it.
    using Witness = std::function<void(const Entry&, const Board&)>;

    /// While one lives, new entries name `cause` as theirs.
    class Because {
    public:
        Because(Pipeline& pipeline, EntryId cause)
            : m_pipeline(pipeline),
              m_outer(std::exchange(pipeline.m_cause, cause))
        {
        }
        ~Because() { m_pipeline.m_cause = m_outer; }
        Because(const Because&) = delete;
        Because& operator=(const Because&) = delete;

    private:
        Pipeline& m_pipeline;
        std::optional<EntryId> m_outer;
    };

    /// `rules` must outlive this.
    Pipeline(const Rulebook& rules, const Board& board, Luck luck);
    /// Is as new, but keeps its witness and the room that its ledger has grown.
    void restart(const Board& board, Luck luck);

    const Rulebook& rules() const { return *m_rules; }
    const Board& board() const { return m_board; }
    const Ledger& ledger() const { return m_ledger; }
    const Rarities& rarities() const { return m_rarities; }
    const Ranks& ranks() const { return m_ranks; }
    /// Whether anyone's life or side may have changed since this was last asked.
    bool ranksHaveChanged() { return std::exchange(m_ranksChanged, false); }
    Luck& luck() { return m_luck; }
    void setWitness(Witness witness) { m_witness = std::move(witness); }

    /// Records something that changes nothing by itself.
    template <typename Kind>
    EntryId write(Kind&& event)
    {
        const auto id = static_cast<EntryId>(m_ledger.size());
        m_ledger.emplace_back(id, m_cause, std::forward<Kind>(event));
        if (m_witness) [[unlikely]]
            m_witness(m_ledger.back(), m_board);
        return id;
    }

    // Turns
    EntryId beginTurn(const Handicap& handicap);
    void announce(Slot who, const Pick& pick);
    void fixOrder(const Slots& order);
    /// Makes up the dice of a sigil stone, if the entity has one.
    void rollDice(Slot who);
    /// Counts the entity's timers down.
    void expire(Slot who);
    /// The same for the aftermaths that it awaits; gives the moves whose aftermath is now due.
    FixedVector<MoveId, maxOrbs> aftermathsDue(Slot who);
    /// The same for the marks of those whose turn it is, and for hazards and the weather.
    void expirePassives();
    /// The first outcome stands.
    void end(Result result, Ending how);

    // Moves
    void pay(Slot who, MoveId move);
    std::optional<EntryId> detonate(Slot who, MoveId move, Slot by);
    void prime(Slot who, PrimeType type);
    void awaitAftermath(Slot who, MoveId move);
    EntryId beginCharge(Slot who, const Pick& pick);
    void releaseCharge(Slot who) { m_board[who].charging.reset(); }
    void breakCharge(Slot who);
    void store(Slot user, MoveId move, std::optional<Slot> who);
    void restore(Slot user, MoveId move);
    /// Keeps the board as it stands before a turn's first move, if anyone could take the turn back.
    void markTurn();
    void takeBack(Slot who, Slot by);

    // Playing a part
    void impersonate(Slot who);
    void dropPart(Slot who);
    /// Whoever plays `model` picks up the moves that it has been seen to make.
    void copyMovesOf(Slot model);

    // Expectations
    void expect(Slot who, MoveId move);
    /// Records whether the move that `who` is making was among those expected of it.
    void meetExpectation(Slot who, MoveId move);

    // HP and life
    /// A list to begin a sum with, in room that a battle before restart() has left, if it can be.
    std::vector<Term> listOf(std::initializer_list<Term> terms);
    /// Gives the amount dealt.
    int damage(Slot who, Harm harm);
    void heal(Slot who, Slot by, std::vector<Term> terms);
    void setHp(Slot who, int hp);
    void feignDeath(Slot who, Hundredths revival);
    void revive(Slot who, Hundredths share);
    void helpUp(Slot who, Hundredths share);

    // The rest of an entity, and the field
    void setAp(Slot who, int ap);
    void setLevel(Slot who, Stat stat, int level);
    void inflict(Slot who, Status status);
    void gainStatus(Slot who, Status status);
    void loseStatus(Slot who, Status status, StatusEnd how);
    void brace(Slot who, Brace brace);
    void setPriority(Slot who, int priority, int turns);
    void link(Slot who, Slot target);
    void boost(Side side, Element element, Hundredths bonus);
    void reveal(Slot who);
    void nextPhase(Slot who);

    // Passives. A hazard is held by `who`'s side, and weather by the field.
    void give(Slot who, PassiveId passive, Slot giver);
    void remove(Slot who, PassiveId passive);
    void clear(Slot who, Clearable what);
    /// Records that a passive reacts, unless it is spent.
    std::optional<EntryId> beginReaction(Slot who, PassiveId passive);
    void breakCharm(Slot who);

    // Coming and going
    void summon(Slot by, CreatureId creature);
    void startLeaving(Slot who);
    void leave(Slot who);

    // Splitting. Each must have passed whyNotReshape().
    void split(FacetId facet);
    void takeForm(FacetId facet);
    void recombine(FacetId facet);

private:
    struct Snapshot {
        Slot user;
        MoveId move;
        std::optional<Slot> who;
        std::shared_ptr<const Board> board;
    };

    void addMutators(Sum& sum, Quantity quantity, Slot holder, Slot other, Element element) const;
    /// Takes the harm's terms for its own.
    Sum mutated(Slot who, Harm& harm) const;
    Holdings& holdingsFor(Slot who, PassiveKind kind);
    void drop(Holdings& holdings, const event::PassiveLost& lost);
    void countDown(Holdings& holdings, std::optional<Slot> who, std::optional<Side> side);
    bool refuses(Slot who, const Passive& passive) const;
    /// Must follow each change to the entity's life or side.
    void recount(Slot who);
    /// The same for a change that could be to anything, or to who is on the board.
    void recountAll();
    void settleSide(Slot who);
    void strip(Slot who);
    bool canDie(const Entity& entity) const;
    void fall(Slot who);
    void dropAnnouncementsAt(Slot target);
    void bringBack(Slot who, const Condition& stored);
    void dealFacetOrbs();
    void forgetCopiedMoves(Slot who);

    const Rulebook* m_rules;
    Board m_board;
    Rarities m_rarities;
    Ranks m_ranks;
    bool m_ranksChanged = true;
    Luck m_luck;
    Ledger m_ledger;
    std::vector<std::vector<Term>> m_spareLists;
    std::optional<EntryId> m_cause;
    std::vector<Snapshot> m_snapshots;
    std::shared_ptr<const Board> m_turnMark;
    Witness m_witness;
};

} // namespace ratking::battle
