#include "core/lab/replays.h"

#include "core/battle/event_fields.h"
#include "core/battle/legality.h"
#include "core/campaign/ledger_text.h"

namespace ratking::lab {

using namespace battle;
namespace deed = campaign::deed;

namespace {

/// Says which deeds could have been done to a battle, one after another.
class Umpire {
public:
    explicit Umpire(const Battle& battle) : m_rules(battle.rules()), m_board(battle.board()) {}

    bool allows(const campaign::Deed& deed)
    {
        std::vector<Slot> named;
        std::visit([&](const auto& kind) { gather(kind, named); }, deed);
        return m_board.result == Result::Ongoing
               && std::ranges::all_of(
                   named, [this](Slot slot) { return indexOf(slot) < m_board.entities.size(); })
               && std::visit(*this, deed);
    }

    /// Call this after each deed.
    void follow(const campaign::Deed& deed)
    {
        if (std::holds_alternative<deed::Resolve>(deed))
            m_pickedOn.clear();
        else if (std::holds_alternative<deed::Begin>(deed))
            m_pickedOn = {m_board};
        else if (std::holds_alternative<deed::Strike>(deed))
            m_pickedOn.push_back(m_board);
        m_hasBegun = m_hasBegun || isPicking();
    }

    bool operator()(const deed::Begin& begin) const
    {
        constexpr Hundredths harshest = 10'000;
        const Hundredths damage = begin.handicap.damageToParty;
        return !isPicking() && damage >= 0 && damage <= harshest;
    }
    bool operator()(const deed::Announce& promise) const
    {
        return isPicking() && m_board.isTurnOf(promise.who)
               && m_rules[promise.pick.move].takesTarget() == promise.pick.target.has_value();
    }
    bool operator()(const deed::Strike& strike) const
    {
        const Entity& striker = m_board[strike.who];
        return isPicking() && striker.countsInputs && striker.up()
               && (!strike.pick || !whyNotPick(m_rules, m_board, strike.who, *strike.pick));
    }
    bool operator()(const deed::Resolve& turn) const
    {
        return isPicking() && turn.order.size() <= maxEntities
               && std::ranges::all_of(turn.order, [this](const deed::Order& order) {
                      return m_board.isTurnOf(order.who) && couldBePicked(order);
                  });
    }
    bool operator()(const deed::ShiftLevel& shift) const
    {
        return m_hasBegun && std::abs(shift.by) <= INT8_MAX;
    }
    template <typename Other>
    bool operator()(const Other& /*deed*/) const
    {
        return m_hasBegun;
    }

private:
    bool isPicking() const { return !m_pickedOn.empty(); }

    /// A strike may have changed the board since an enemy picked.
    bool couldBePicked(const deed::Order& order) const
    {
        return std::ranges::any_of(m_pickedOn, [&](const Board& board) {
            return indexOf(order.who) < board.entities.size()
                   && !whyNotPick(m_rules, board, order.who, order.pick);
        });
    }

    const Rulebook& m_rules;
    const Board& m_board;
    std::vector<Board> m_pickedOn; ///< As the turn under way began, and after each strike in it.
    bool m_hasBegun = false;
};

/// What a replay's loader cannot know to be wrong, since another release's rules may allow it.
bool mayBring(const Rulebook& rules, const Combatant& one)
{
    const auto isLevel = [&](int level) { return std::abs(level) <= rules.levelLimit; };
    const auto isOwn = [&](PassiveId passive) {
        return rules[passive].kind <= PassiveKind::Innate;
    };
    const auto isWord = [&](MoveId word) { return rules[word].isWord(); };
    return std::ranges::all_of(one.levels.values, isLevel)
           && std::ranges::all_of(one.passives, isOwn)
           && std::ranges::all_of(one.stone.words, isWord)
           && std::ssize(one.stone.dice) <= rules.stone.dice;
}

campaign::Look lookOf(Slot who, const Entity& entity)
{
    campaign::Look look{0, who, entity.life, entity.hp, entity.base.hp, entity.ap, entity.base.ap};
    for (const Stat stat : allOf<Stat>())
        look.levels[stat] = +entity.levels[stat];
    for (const Status status : allOf<Status>()) {
        if (entity.statuses[status])
            look.statuses.push_back(status);
    }
    if (entity.prime)
        look.prime = entity.prime->type;
    return look;
}

/// Gives the replay, and whether every deed could be done.
std::pair<campaign::Replay, bool> film(const Rulebook& rules, const campaign::Recording& recording)
{
    campaign::Replay replay{recording};
    SlotMap<campaign::Look> latest;
    const Reenactment run =
        reenact(rules, recording.record, [&](const Entry& entry, const Board& board) {
            for (const Slot who : board.allSlots()) {
                if (const campaign::Look look = lookOf(who, board[who]); look != latest[who]) {
                    latest[who] = look;
                    replay.looks.emplace_back(look).entry = entry.id;
                }
            }
        });
    replay.roles = run.roles;
    replay.ledger = campaign::writeLedger(run.ledger, rules);
    return {std::move(replay), run.complete};
}

} // namespace

Reenactment reenact(const Rulebook& rules, const campaign::Record& record,
                    const Pipeline::Witness& witness)
{
    Reenactment run{.roles = record.setup.roles()};
    if (!std::ranges::all_of(record.setup.combatants,
                             [&](const Combatant& one) { return mayBring(rules, one); }))
        return run;
    Battle battle(rules, openingBoard(rules, record.setup), record.setup.luck);
    battle.setWitness(witness);
    Umpire umpire(battle);
    run.complete = std::ranges::all_of(record.deeds, [&](const campaign::Deed& deed) {
        if (!umpire.allows(deed))
            return false;
        Slots order = campaign::perform(deed, battle);
        umpire.follow(deed);
        if (std::holds_alternative<deed::Begin>(deed))
            run.turns.emplace_back();
        order.eraseIf([&](Slot slot) { return !battle.board().isTurnOf(slot); });
        if (!order.empty())
            run.turns.back().order = order;
        run.turns.back().board = battle.board();
        return true;
    });
    run.result = battle.board().result;
    run.ledger = battle.ledger();
    addSummonedRoles(run.roles, rules, battle.board());
    return run;
}

campaign::Replay replayOf(const Rulebook& rules, const campaign::Recording& recording)
{
    return film(rules, recording).first;
}

std::optional<Phrase> whyUnverified(const Rulebook& rules, const campaign::Replay& replay)
{
    if (!replay.missing.empty())
        return RK_PHRASE("Replay", "it needs '%1', which this game does not have")
            .arg(replay.missing.front());
    const auto [again, complete] = film(rules, replay);
    if (complete && again.ledger == replay.ledger && again.looks == replay.looks
        && std::ranges::equal(again.roles, replay.roles, {}, &Role::side, &Role::side))
        return std::nullopt;
    const auto parting = std::ranges::mismatch(again.ledger, replay.ledger).in2;
    if (again.ledger == replay.ledger)
        return RK_PHRASE("Replay", "its commands or its looks do not match its ledger");
    return RK_PHRASE("Replay",
                     "by the present rules it goes another way from entry %1 of its ledger")
        .arg(std::count(replay.ledger.begin(), parting, '\n'));
}

campaign::Record recordOf(const Scenario& scenario, std::size_t turns)
{
    campaign::Record record{scenario.setup};
    for (const std::vector<Scenario::Order>& orders : std::span(scenario.turns).first(turns)) {
        deed::Resolve turn;
        for (const Scenario::Order& order : orders)
            turn.order.push_back({order.who, order.pick});
        record.deeds.insert(record.deeds.end(), {deed::Begin{}, turn});
    }
    return record;
}

} // namespace ratking::lab
