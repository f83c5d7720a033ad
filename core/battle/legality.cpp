#include "core/battle/legality.h"

#include "core/battle/facet.h"
#include "core/battle/in_force.h"
#include "core/battle/stats.h"
#include "core/battle/stone.h"

namespace ratking::battle {
namespace {

/// Whom the move's aim allows. If it takes no target, that is the user.
SlotSet withinAim(const Ranks& ranks, Slot user, Side side, const Move& move)
{
    constexpr EnumSet<Aim> atFoes{Aim::OneEnemy, Aim::AnyOther, Aim::Anyone};
    constexpr EnumSet<Aim> atAllies{Aim::OtherAlly, Aim::AllyOrSelf, Aim::AnyOther, Aim::Anyone};
    constexpr EnumSet<Aim> atOthersOnly{Aim::OneEnemy, Aim::OtherAlly, Aim::AnyOther};
    const SlotSet self(user);
    const SlotSet able = ranks.up | ranks.present.onlyIf(move.reachesTheFallen());
    return able
           & (ranks.sides[opposite(side)].onlyIf(atFoes.contains(move.aim))
              | (ranks.sides[side] - self).onlyIf(atAllies.contains(move.aim))
              | self.onlyIf(!atOthersOnly.contains(move.aim)));
}

/// What stops a move, whomever it is aimed at, both when it is picked and when its place comes.
/// `orb` is the one that holds its stacks, if there is one.
std::optional<Hindrance> whyUnable(const Rulebook& rules, const Entity& user, MoveId id,
                                   const Orb* orb)
{
    const Move& move = rules[id];
    const bool paid = user.charging.has_value();
    if (!paid && orb && orb->stacks < move.stacksPerUse())
        return Hindrance::NoStack;
    if (move.drafts || (!paid && needsDice(rules, user, id) && !canDraft(rules, user.stone, id)))
        return Hindrance::NoSigils;
    if (!paid && user.ap < apCostOf(rules, user, move))
        return Hindrance::NoAp;
    if (markWith(rules, user, Trait::Harmless) && move.damages())
        return Hindrance::Harmless;
    return std::nullopt;
}

bool isBlind(const Rulebook& rules, const Entity& user)
{
    return user.statusAmong(rules.statusesThat.forbidAimingAtOthers).has_value();
}

std::optional<Hindrance> whyUnable(const Rulebook& rules, const Board& board, Slot who,
                                   const Pick& pick)
{
    const Entity& user = board[who];
    const Move& move = rules[pick.move];
    if (const auto why =
            whyUnable(rules, user, pick.move, move.stacks ? user.orbFor(pick.move) : nullptr))
        return why;
    if (isBlind(rules, user) && move.takesTarget() && pick.target && pick.target != who)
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
    for (const Slot target : withinAim(Ranks(board), user, board[user].side, rules[move]))
        picks.push_back({move, target});
    return picks;
}

} // namespace

SlotSet legalTargets(const Rulebook& rules, const Entity& self, const Ranks& ranks, Slot user,
                     const Orb& orb)
{
    const Move& move = rules[orb.move];
    if (whyUnable(rules, self, orb.move, &orb))
        return {};
    const SlotSet targets = withinAim(ranks, user, self.side, move);
    return isBlind(rules, self) ? targets & SlotSet(user) : targets;
}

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
    if (pick.target
        && (indexOf(*pick.target) >= board.entities.size()
            || !withinAim(Ranks(board), user, board[user].side, move).contains(*pick.target)))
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
    const Entity& self = board[user];
    if (!self.up())
        return all;
    const Ranks ranks(board);
    for (const Orb& orb : self.orbs) {
        const Move& move = rules[orb.move];
        if (self.charging || move.drafts) {
            std::ranges::copy(legalPicks(rules, board, user, orb.move), std::back_inserter(all));
            continue;
        }
        for (const Slot target : legalTargets(rules, self, ranks, user, orb))
            all.push_back({orb.move, move.takesTarget() ? std::optional(target) : std::nullopt});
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
