#include "core/mind/reading.h"

#include "core/battle/legality.h"

namespace ratking::mind {

using namespace battle;

namespace {

template <typename Predicate>
bool givesAny(const Rulebook& rules, const Move& move, Predicate wanted)
{
    return std::ranges::any_of(move.steps, [&](const Step& step) {
        const auto* give = std::get_if<effect::Give>(&step.effect);
        return give && wanted(rules[give->passive]);
    });
}

} // namespace

std::vector<Pick> sensiblePicks(const Rulebook& rules, const Board& board, Slot who, MoveId move)
{
    if (rules[move].has<effect::Talk>() || rules[move].has<effect::GiveUp>())
        return {};
    std::vector<Pick> picks = legalPicks(rules, board, who, move);
    std::erase_if(picks, [&](const Pick& pick) {
        return (pick.target && !board[*pick.target].up() && rules[pick.move].damages())
               || whyFail(rules, board, who, pick);
    });
    return picks;
}

bool reaches(const Rulebook& rules, const Board& board, Slot who, const Pick& pick, Slot target)
{
    switch (rules[pick.move].aim) {
    case Aim::Self: return target == who;
    case Aim::AllEnemies: return board[target].side != board[who].side;
    case Aim::AllAllies: return board[target].side == board[who].side;
    case Aim::EveryoneElse: return target != who;
    default: return pick.target == target;
    }
}

bool isFor(const Move& move, bool aFriend)
{
    switch (move.aim) {
    case Aim::OneEnemy:
    case Aim::AllEnemies: return !aFriend;
    case Aim::Self:
    case Aim::OtherAlly:
    case Aim::AllyOrSelf:
    case Aim::AllAllies: return aFriend;
    default: return true;
    }
}

bool protects(const Rulebook& rules, const Move& move)
{
    return givesAny(rules, move, [](const Passive& mark) { return mark.trait == Trait::Covered; });
}

bool blocksHeals(const Rulebook& rules, const Move& move)
{
    return givesAny(rules, move, [](const Passive& passive) {
        return std::ranges::any_of(passive.mutators, [](const Mutator& mutator) {
            return (mutator.of == Quantity::HealsTaken || mutator.of == Quantity::HealsGiven)
                   && mutator.factor < 100;
        });
    });
}

std::optional<Slot> weakestOf(const Board& board, const Slots& candidates)
{
    if (candidates.empty())
        return std::nullopt;
    return std::ranges::min(candidates, [&](Slot a, Slot b) {
        return std::int64_t{board[a].hp} * board[b].base.hp
               < std::int64_t{board[b].hp} * board[a].base.hp;
    });
}

} // namespace ratking::mind
