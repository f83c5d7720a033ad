#include "core/battle/resolution.h"

#include "core/battle/effects.h"
#include "core/battle/in_force.h"
#include "core/battle/legality.h"
#include "core/battle/order.h"
#include "core/battle/stats.h"

namespace ratking::battle {
namespace {

std::optional<Slot> nextUpAfter(const Board& board, Slot picked, Side side)
{
    const Slots up = board.upOn(side);
    if (up.empty())
        return std::nullopt;
    const Slot* next = std::ranges::upper_bound(up, picked);
    return next == up.end() ? up[0] : *next;
}

std::optional<Slot> singleTarget(const Move& move, const Board& board, const Attempt& attempt)
{
    const Slot picked = *attempt.pick.target;
    const Entity& user = board[attempt.user];
    const bool ally = board[picked].side == user.side;
    // A charm may have moved either of them since the pick.
    if (move.aim == Aim::OneEnemy && ally)
        return nextUpAfter(board, picked, opposite(user.side));
    if ((move.aim == Aim::OtherAlly || move.aim == Aim::AllyOrSelf) && !ally)
        return std::nullopt;

    if (board[picked].up())
        return picked;
    if (const Orb* orb = user.orbFor(attempt.pick.move); orb && orb->holding)
        return picked;
    if (!attempt.targetWasUp || move.revives())
        return board[picked].present() ? std::optional(picked) : std::nullopt;
    return ally ? std::nullopt : nextUpAfter(board, picked, board[picked].side);
}

/// Whoever takes this attack in its target's place, if anyone does.
std::optional<Slot> protectorAgainst(const Pipeline& pipeline, Slot user, const Pick& pick)
{
    const Board& board = pipeline.board();
    if (!pick.target || board[*pick.target].side == board[user].side)
        return std::nullopt;
    const Held* cover = markWith(pipeline.rules(), board[*pick.target], Trait::Covered);
    if (!cover || !pipeline.rules()[pick.move].damages())
        return std::nullopt;
    const Entity& protector = board[cover->giver];
    const bool able = protector.up() && protector.side == board[*pick.target].side
                      && !protector.statusAmong(pipeline.rules().statusesThat.stopActing);
    return able ? std::optional(cover->giver) : std::nullopt;
}

void reach(Pipeline& pipeline, Slot user, MoveId id, Slot target, bool last)
{
    const Move& move = pipeline.rules()[id];
    const auto apply = [&](bool detonating) {
        applySteps(pipeline, {user, id, target, move.element, detonating, last}, move.steps);
    };
    if (const auto detonation =
            move.detonates ? pipeline.detonate(target, id, user) : std::nullopt) {
        const Pipeline::Because cause(pipeline, *detonation);
        apply(true);
    } else {
        apply(false);
    }
    if (move.primes)
        pipeline.prime(target, *move.primes);
}

} // namespace

void resolveMove(Pipeline& pipeline, const Attempt& attempt, const Slots& order)
{
    const Board& board = pipeline.board();
    const Slot user = attempt.user;
    const Move& move = pipeline.rules()[attempt.pick.move];

    // 1. Fix the targets.
    Pick pick = attempt.pick;
    if (move.takesTarget())
        pick.target = singleTarget(move, board, attempt);
    else if (move.aim == Aim::LastInOrder)
        pick.target = lastUpIn(order, board);

    // 2. A move that fails costs nothing and does nothing.
    const std::optional<Hindrance> failure = move.takesTarget() && !pick.target
                                                 ? Hindrance::NoTarget
                                                 : whyFail(pipeline.rules(), board, user, pick);
    const bool released = board[user].charging.has_value();
    pipeline.releaseCharge(user);
    if (failure) {
        pipeline.write(event::MoveFailed{user, pick.move, *failure});
        return;
    }

    // 3. Pay. That is all that a charged move does in its first turn.
    if (move.charges && !released) {
        const Pick promise = move.takesTarget() ? pick : attempt.pick;
        const Pipeline::Because began(pipeline, pipeline.beginCharge(user, promise));
        pipeline.pay(user, pick.move);
        return;
    }
    const auto insteadOf = pick.target == attempt.pick.target ? std::nullopt : attempt.pick.target;
    const Pipeline::Because used(
        pipeline, pipeline.write(event::MoveUsed{user, pick.move, pick.target, insteadOf}));
    if (!released)
        pipeline.pay(user, pick.move);
    if (!board[user].expected.empty())
        pipeline.meetExpectation(user, pick.move);
    if (!pipeline.rarities().playingParts.empty())
        pipeline.copyMovesOf(user);

    // 4. For each target: detonate, apply the effects, prime.
    SlotSet targets =
        pick.target ? SlotSet(*pick.target) : groupFor(pipeline.ranks(), user, move.aim);
    if (const std::optional<Slot> protector = protectorAgainst(pipeline, user, pick)) {
        pipeline.write(event::Covered{*protector, *pick.target});
        targets = SlotSet(*protector);
    }
    for (const Slot target : targets)
        reach(pipeline, user, pick.move, target, targets.endsWith(target));
    if (move.aftermath)
        pipeline.awaitAftermath(user, pick.move);
}

} // namespace ratking::battle
