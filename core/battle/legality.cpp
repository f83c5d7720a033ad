#include "core/battle/legality.h"

#include "core/battle/facet.h"
#include "core/battle/in_force.h"
#include "core/battle/stats.h"
#include "core/battle/stone.h"

namespace ratking::battle {
namespace {

bool mayAimAt(const Board& board, Slot user, const Move& move, Slot target)
{
    if (indexOf(target) >= board.entities.size())
        return false;
    if (!board[target].present() || (!board[target].up() && !move.damages() && !move.revives()))
        return false;
    const bool ally = board[target].side == board[user].side;
    switch (move.aim) {
    case Aim::OneEnemy: return !ally;
    case Aim::OtherAlly: return ally && target != user;
    case Aim::AllyOrSelf: return ally;
    case Aim::AnyOther: return target != user;
    default: return move.aim == Aim::Anyone;
    }
}

/// What stops a move both when it is picked and when its place comes.
std::optional<Hindrance> whyUnable(const Rulebook& rules, const Board& board, Slot who,
                                   const Pick& pick)
{
    const Entity& user = board[who];
    const Move& move = rules[pick.move];
    const bool paid = user.charging.has_value();
    if (const Orb* orb = user.orbFor(pick.move); !paid && move.stacks && orb && orb->stacks == 0)
        return Hindrance::NoStack;
    if (move.drafts
        || (!paid && needsDice(rules, user, pick.move) && !canDraft(rules, user.stone, pick.move)))
        return Hindrance::NoSigils;
    if (!paid && user.ap < apCostOf(rules, user, move))
        return Hindrance::NoAp;
    if (markWith(rules, user, Trait::Harmless) && move.damages())
        return Hindrance::Harmless;
    if (move.takesTarget() && pick.target && pick.target != who
        && statusWith(rules, user, &StatusRule::forbidsAimingAtOthers))
        return Hindrance::Blinded;
    return std::nullopt;
}

std::optional<Hindrance> whyUnmet(const Move& move, const Board& board, const Entity& user,
                                  const Entity& target)
{
    const Conditions& needs = move.conditions;
    if (move.has<effect::Flee>()
        && (user.side != user.home || (user.home == Side::Party && !board.escapable)))
        return Hindrance::NoEscape;
    if (move.has<effect::GiveUp>() && (user.side != Side::Party || user.home != Side::Party))
        return Hindrance::NoEscape;
    if (move.has<effect::Summon>() && !board.hasRoomOn(user.side))
        return Hindrance::NoRoom;
    if (needs.targetNamed && !target.named)
        return Hindrance::NothingToSay;
    if (board.turn < needs.fromTurn)
        return Hindrance::TooEarly;
    if (needs.targetDown && target.life != Life::Down)
        return Hindrance::TargetNotDown;
    if (needs.helpedUpFewerThan && target.timesHelpedUp >= *needs.helpedUpFewerThan)
        return Hindrance::HelpedUpTooOften;
    if (needs.targetHpUnder && target.hp * 100 >= target.base.hp * *needs.targetHpUnder)
        return Hindrance::TargetTooHealthy;
    if (needs.notBoosted && board.field.boosts[user.side][*needs.notBoosted] != 0)
        return Hindrance::AlreadyInForce;
    return std::nullopt;
}

/// The picks that the move's aim allows, whether or not the user can afford them.
std::vector<Pick> aimedPicks(const Rulebook& rules, const Board& board, Slot user, MoveId move)
{
    if (const std::optional<Pick>& charge = board[user].charging;
        charge && (charge->move == move || orbMoveFor(rules, board[user], charge->move) == move))
        return {*charge};
    if (rules[move].drafts) {
        std::vector<Pick> picks;
        for (const MoveId spell : draftable(rules, board[user].stone))
            std::ranges::copy(aimedPicks(rules, board, user, spell), std::back_inserter(picks));
        return picks;
    }
    if (!rules[move].takesTarget())
        return {Pick{move}};
    std::vector<Pick> picks;
    for (const Slot target : board.allSlots()) {
        if (mayAimAt(board, user, rules[move], target))
            picks.push_back({move, target});
    }
    return picks;
}

} // namespace

std::optional<Hindrance> whyNotPick(const Rulebook& rules, const Board& board, Slot user,
                                    const Pick& pick)
{
    const Move& move = rules[pick.move];
    if (!board[user].up())
        return Hindrance::UserNotUp;
    if (board[user].charging)
        return board[user].charging == pick ? std::nullopt : std::optional(Hindrance::Charging);
    const bool practised = board.practice && move.access == Access::Practice;
    if (!board[user].orbFor(orbMoveFor(rules, board[user], pick.move)) && !practised)
        return Hindrance::UnknownMove;
    if (move.takesTarget() != pick.target.has_value())
        return pick.target ? Hindrance::TakesNoTarget : Hindrance::NeedsTarget;
    if (pick.target && !mayAimAt(board, user, move, *pick.target))
        return Hindrance::WrongTarget;
    return whyUnable(rules, board, user, pick);
}

std::optional<Hindrance> whyFail(const Rulebook& rules, const Board& board, Slot user,
                                 const Pick& pick)
{
    if (const auto unable = whyUnable(rules, board, user, pick))
        return unable;
    if (rules[pick.move].reshapes())
        return whyNotReshape(rules, board, user, pick.move);
    return whyUnmet(rules[pick.move], board, board[user], board[pick.target.value_or(user)]);
}

std::vector<Pick> legalPicks(const Rulebook& rules, const Board& board, Slot user, MoveId move)
{
    std::vector<Pick> picks = aimedPicks(rules, board, user, move);
    std::erase_if(picks, [&](const Pick& pick) { return whyNotPick(rules, board, user, pick); });
    return picks;
}

std::vector<Pick> legalPicks(const Rulebook& rules, const Board& board, Slot user)
{
    std::vector<Pick> all;
    for (const Orb& orb : board[user].orbs) {
        const std::vector<Pick> picks = legalPicks(rules, board, user, orb.move);
        all.insert(all.end(), picks.begin(), picks.end());
    }
    return all;
}

std::optional<Hindrance> whyNotPickAtAll(const Rulebook& rules, const Board& board, Slot user,
                                         MoveId move)
{
    std::optional<Hindrance> why = Hindrance::NoTarget;
    for (const Pick& pick : aimedPicks(rules, board, user, move)) {
        why = whyNotPick(rules, board, user, pick);
        if (!why)
            break;
    }
    return why;
}

} // namespace ratking::battle
