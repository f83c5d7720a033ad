#include "core/battle/battle.h"

#include "core/battle/effects.h"
#include "core/battle/legality.h"
#include "core/battle/order.h"
#include "core/battle/reactions.h"
#include "core/battle/resolution.h"
#include "core/battle/stats.h"
#include "core/battle/tempo.h"

namespace ratking::battle {

/// What a turn remembers beside the board, where restoring cannot touch it.
struct Battle::Turn {
    const Picks& picks;
    Slots order;
    SlotSet upWhenPicking;
    SlotSet wereCharging; ///< If a charge is broken, its turn is lost.
    SlotSet sleptThroughPlace;
};

void Battle::restart(const Board& board, Luck luck)
{
    m_pipeline.restart(board, luck);
    m_reasons.clear();
}

void Battle::beginTurn(const Handicap& handicap)
{
    const auto began = static_cast<std::size_t>(m_pipeline.beginTurn(handicap));
    if (board().turn >= rules().warningTurn && board().keepsTime())
        m_pipeline.write(event::LimitNears{rules().lastTurn - board().turn + 1});
    for (const Slot slot : ranks().present - ranks().up) {
        if (const std::optional<Hundredths>& share = board()[slot].revival;
            share && board().isTurnOf(slot))
            m_pipeline.revive(slot, *share);
    }
    for (const Slot slot : m_pipeline.rarities().stoneBearers)
        m_pipeline.rollDice(slot);
    react(m_pipeline, began);
}

Slots Battle::resolveTurn(const Picks& picks)
{
    Turn turn{picks, turnOrder(rules(), board(), ranks()), ranks().up};
    for (const Slot slot : m_pipeline.rarities().charging)
        turn.wereCharging.set(slot, board()[slot].charging.has_value());
    m_pipeline.markTurn();
    if (!board().tempo)
        m_pipeline.fixOrder(turn.order);

    for (const Slot slot : turn.order) {
        if (board().isTurnOf(slot) && !board()[slot].rejoined())
            takePlace(turn, slot);
    }
    m_reasons.clear();
    if (!over())
        endTurn();
    return turn.order;
}

void Battle::resolveRound(const Picks& picks)
{
    resolveTurn(picks);
    if (!board().tempo)
        return;
    const Slot first = *board().tempo->actor;
    SlotMap<bool> hasActed;
    while (!over()) {
        // If the first has fallen, the round ends as soon as anyone would go again.
        const Slot next = *nextTurn(rules(), board()).actor;
        if (next == first || (std::exchange(hasActed[next], true) && !board()[first].up()))
            return;
        beginTurn(board().handicap);
        const bool legal = picks[next] && !whyNotPick(rules(), board(), next, *picks[next]);
        resolveTurn(legal ? picks : Picks{});
    }
}

void Battle::callOff(Result result)
{
    if (!over())
        m_pipeline.end(result, Ending::CalledOff);
}

void Battle::intervene(Slot who, const Effect& effect)
{
    if (!over() && board()[who].up())
        applySteps(m_pipeline, {who, std::nullopt, who}, {Step{effect}});
}

void Battle::takePlace(Turn& turn, Slot who)
{
    if (over())
        return;
    const Entity& entity = board()[who];
    const std::optional<Status> stopped = entity.statusAmong(rules().statusesThat.stopActing);
    if (!entity.up() || stopped) {
        if (stopped && entity.statusAmong(rules().statusesThat.endOnDamage))
            turn.sleptThroughPlace.insert(who);
        m_pipeline.write(event::Skipped{who, stopped});
    } else if (const auto& pick = entity.charging || turn.wereCharging.contains(who)
                                      ? entity.charging
                                      : turn.picks[who]) {
        if (const auto reason = std::ranges::find(m_reasons, who, &event::Noticed::who);
            reason != m_reasons.end())
            m_pipeline.write(*reason);
        const std::size_t firstEntry = ledger().size();
        const bool targetWasUp =
            entity.charging || turn.upWhenPicking.contains(pick->target.value_or(who));
        resolveMove(m_pipeline, {who, *pick, targetWasUp}, turn.order);
        if (over())
            return;
        react(m_pipeline, firstEntry);
        checkResult();
        rouseSleepers(turn, firstEntry);
    } else {
        m_pipeline.write(event::Waited{who});
    }
}

/// Whoever slept through their place, and was woken by the move just made, takes it now.
void Battle::rouseSleepers(Turn& turn, std::size_t sinceEntry)
{
    if (turn.sleptThroughPlace.empty())
        return;
    SlotSet roused;
    for (std::size_t i = sinceEntry; i < ledger().size(); ++i) {
        const auto* lost = ledger()[i].as<event::StatusLost>();
        if (lost && lost->how == StatusEnd::Woke && turn.sleptThroughPlace.contains(lost->who)) {
            turn.sleptThroughPlace.erase(lost->who);
            roused.set(lost->who, board()[lost->who].up());
        }
    }
    for (const Slot slot : turn.order) {
        if (roused.contains(slot))
            takePlace(turn, slot);
    }
}

void Battle::endTurn()
{
    const EntryId ending = m_pipeline.write(event::TurnEnding{});
    const auto duringEnd = [&](const auto& step) {
        if (over())
            return;
        {
            const Pipeline::Because cause(m_pipeline, ending);
            step();
        }
        checkResult();
    };
    duringEnd([&] {
        for (const Side side : allOf<Side>()) {
            for (const Slot slot : ranks().upOn(side)) {
                if (board()[slot].statusAmong(rules().statusesThat.doDamage)
                    && board().isTurnOf(slot))
                    sufferAilments(slot);
            }
        }
        regainAp();
        react(m_pipeline, static_cast<std::size_t>(ending));
    });
    if (!m_pipeline.rarities().leaving.empty()) {
        duringEnd([this] { letGo(); });
        if (!over() && std::ranges::any_of(board().entities, &Entity::leaving))
            m_pipeline.end(Result::Retreated, Ending::Retreat);
    }
    duringEnd([this] { expire(); });
    if (!over() && board().turn >= rules().lastTurn && board().keepsTime())
        m_pipeline.end(Result::Defeat, Ending::OutOfTurns);
}

void Battle::regainAp()
{
    if (!board().splitter)
        return;
    const Slot who = board().splitter->who;
    if (const Entity& self = board()[who];
        self.up() && board().isTurnOf(who) && self.ap < self.base.ap)
        m_pipeline.setAp(who, self.ap + shareOf(self.base.ap, rules().splitting.apRegained));
}

void Battle::letGo()
{
    for (const Slot slot : board().allSlots()) {
        if (board()[slot].leaving && board()[slot].home == Side::Enemies)
            m_pipeline.leave(slot);
    }
}

void Battle::expire()
{
    const std::size_t firstEntry = ledger().size();
    for (const Slot slot : ranks().present) {
        if (!ranks().present.contains(slot) || !board().isTurnOf(slot))
            continue;
        m_pipeline.expire(slot);
        if (!m_pipeline.rarities().awaitingAftermath.contains(slot))
            continue;
        for (const MoveId move : m_pipeline.aftermathsDue(slot)) {
            const Pipeline::Because due(m_pipeline, m_pipeline.write(event::WoreOff{slot, move}));
            applySteps(m_pipeline, {slot, move, slot, rules()[move].element},
                       rules()[move].aftermath->steps);
        }
    }
    // Passives come last, so that a mark given in answer to an expiry counts this turn as its
    // first.
    react(m_pipeline, firstEntry);
    m_pipeline.expirePassives();
}

void Battle::sufferAilments(Slot who)
{
    // Falling clears the statuses, so nobody is burned after poison has knocked them down.
    const Entity& entity = board()[who];
    for (const Status status : entity.statusesHeld() & rules().statusesThat.doDamage) {
        if (!entity.statuses[status])
            continue;
        const Fraction share(1, *rules().statuses[status].damageDivisor);
        m_pipeline.damage(who, {m_pipeline.listOf({{Term::Kind::BaseHp, entity.base.hp, who},
                                                   {Term::Kind::Share, share}}),
                                DamageKind::Ailment, Element::None, status});
    }
}

void Battle::checkResult()
{
    if (m_pipeline.ranksHaveChanged())
        judge();
}

void Battle::judge()
{
    EnumMap<Side, bool> standing;
    for (const Entity& entity : board().entities) {
        if (entity.life == Life::Dead && !entity.summoned
            && (entity.home == Side::Party || board().handicap.versus)) {
            m_pipeline.end(entity.home == Side::Party ? Result::Defeat : Result::Victory,
                           Ending::MemberDied);
            return;
        }
        if (entity.up() || (entity.life == Life::Down && entity.revival))
            standing[entity.home] = true;
    }
    // The last of a side come back to it.
    for (const Slot slot : board().allSlots()) {
        if (const Entity& entity = board()[slot];
            entity.side != entity.home && ranks().upOn(entity.home).empty())
            m_pipeline.breakCharm(slot);
    }
    if (!standing[Side::Enemies])
        m_pipeline.end(Result::Victory, Ending::SideFell);
    else if (!standing[Side::Party])
        m_pipeline.end(Result::Defeat, Ending::SideFell);
}

} // namespace ratking::battle
