#include "core/duel/mind.h"

#include "core/base/overloaded.h"
#include "core/mind/weighted_choice.h"

namespace ratking::duel {
namespace {

namespace effect = battle::effect;

// How many times as good an ability looks at the right moment.
constexpr int comboWorth = 5;
constexpr int interruptWorth = 20;

Fraction healthOf(const battle::Entity& entity)
{
    return {entity.hp, entity.base.hp};
}

/// Whether any step of the move would change anything about its target.
bool wouldTell(const battle::Rulebook& book, const battle::Move& move, const battle::Entity& target)
{
    const Overloaded tells{
        [&](const effect::Give& give) { return !find(target.passives, give.passive); },
        [&](const effect::Inflict& inflict) { return !target.statuses[inflict.status]; },
        [&](const effect::Interrupt&) { return target.charging.has_value(); },
        [&](const effect::Cure&) { return target.statuses != decltype(target.statuses){}; },
        [&](const effect::Clear& clear) {
            return std::ranges::any_of(target.passives, [&](const battle::Held& held) {
                return book[held.passive].harmful
                       == (clear.what == battle::Clearable::HarmfulMarks);
            });
        },
        [](const auto&) { return true; }};
    return std::ranges::any_of(move.steps, [&](const battle::Step& step) {
        return step.when != battle::When::Detonating && std::visit(tells, step.effect);
    });
}

bool detonatesOn(const battle::Move& move, const battle::Entity& target)
{
    return target.prime && target.prime->type == move.detonates;
}

/// Whether the next blow would undo it, as it does sleep.
bool isUndoneByDamage(const battle::Rulebook& book, const battle::Move& move)
{
    return std::ranges::any_of(move.steps, [&](const battle::Step& step) {
        const auto* inflict = std::get_if<effect::Inflict>(&step.effect);
        return inflict && book.statuses[inflict->status].endsOnDamage;
    });
}

} // namespace

Mind::Mind(Side side, const Skill& skill, const Style& style, Dice dice)
    : m_side(side),
      m_skill(skill),
      m_style(style),
      m_dice(dice)
{
}

std::optional<Order> Mind::think(const Duel& duel)
{
    if (duel.verdict() || isPausing(duel))
        return std::nullopt;
    Options options = defences(duel);
    if (options.empty())
        options = attacks(duel);
    if (options.empty())
        return std::nullopt;

    m_pauseEnds.reset();
    std::vector<mind::Score> scores(options.size());
    std::ranges::transform(options, scores.begin(), &Option::score);
    return options[mind::chooseWeighted(scores, m_dice)].order;
}

/// The pause begins when the side is free to cast again.
bool Mind::isPausing(const Duel& duel)
{
    if (duel.castOf(m_side) || duel.globalCooldownOf(m_side) > 0)
        return true;
    if (!m_pauseEnds) {
        const int spread = m_skill.longestPause - m_skill.shortestPause + 1;
        m_pauseEnds = duel.now() + m_skill.shortestPause + static_cast<Ticks>(m_dice.below(spread));
    }
    return duel.now() < *m_pauseEnds;
}

Mind::Options Mind::defences(const Duel& duel) const
{
    const battle::Slots friends = duel.board().upOn(m_side);
    const Slot weakest = weakestOf(duel.board(), friends);
    Options options;
    if (healthOf(duel.board()[weakest]) >= Fraction::hundredths(duel.rules().defendsUnder))
        return options;
    for (const Slot caster : friends) {
        if (!duel.whyNot(caster) && duel.rules()[duel.abilityOf(caster)].protects())
            options.push_back({{caster, weakest}, scoreOf(duel, {caster, weakest})});
    }
    std::erase_if(options, [](const Option& option) { return option.score == 0; });
    return options;
}

Mind::Options Mind::attacks(const Duel& duel)
{
    const Slot target = quarry(duel);
    Options options;
    for (const Slot caster : duel.board().upOn(m_side)) {
        if (!duel.whyNot(caster) && !duel.rules()[duel.abilityOf(caster)].protects())
            options.push_back(attack(duel, caster, target));
    }
    std::erase_if(options, [](const Option& option) { return option.score == 0; });
    return options;
}

Mind::Option Mind::attack(const Duel& duel, Slot caster, Slot quarry) const
{
    const battle::Board& board = duel.board();
    const battle::Move& move = duel.rules().book[duel.abilityOf(caster)];
    const auto at = [&](Slot target, int times = 1) {
        return Option{{caster, target}, scoreOf(duel, {caster, target}) * times};
    };
    if (move.has<effect::Interrupt>() && m_skill.reaction) {
        if (const std::optional<Slot> busy = noticedCaster(duel))
            return at(*busy, interruptWorth);
        // It is kept for a cast, for as long as the side has any other way to do harm.
        if (std::ranges::any_of(board.upOn(m_side), [&](Slot other) {
                const MoveId ability = duel.abilityOf(other);
                return duel.rules().harms(ability)
                       && !duel.rules().book[ability].has<effect::Interrupt>();
            }))
            return {};
    }

    battle::Slots others = board.upOn(opposite(m_side));
    others.eraseIf([quarry](Slot slot) { return slot == quarry; });
    if (isUndoneByDamage(duel.rules().book, move) && !others.empty())
        return at(std::ranges::min(others, {}, [&](Slot slot) { return duel.cooldownOf(slot); }));
    return at(quarry);
}

Slot Mind::quarry(const Duel& duel)
{
    const battle::Board& board = duel.board();
    const battle::Slots foes = board.upOn(opposite(m_side));
    if (m_dice.chance(m_skill.strayChance))
        return foes[m_dice.below(foes.size())];
    if (m_style.focus == Focus::Strongest)
        return std::ranges::max(foes, {}, [&](Slot slot) { return healthOf(board[slot]); });

    battle::Slots wanted = foes;
    wanted.eraseIf([&](Slot slot) {
        const MoveId ability = duel.abilityOf(slot);
        return (m_style.focus == Focus::Healers && !duel.rules()[ability].protects())
               || (m_style.focus == Focus::Strikers && !duel.rules().harms(ability));
    });
    return weakestOf(board, wanted.empty() ? foes : wanted);
}

std::optional<Slot> Mind::noticedCaster(const Duel& duel) const
{
    const std::optional<Cast>& cast = duel.castOf(opposite(m_side));
    if (cast && duel.now() - cast->began >= *m_skill.reaction)
        return cast->caster;
    return std::nullopt;
}

/// What takes longer to come round again is taken to be stronger, and so goes first.
int Mind::scoreOf(const Duel& duel, const Order& order) const
{
    const Rules& rules = duel.rules();
    const MoveId id = duel.abilityOf(order.caster);
    const battle::Entity& target = duel.board()[order.target];
    if (!wouldTell(rules.book, rules.book[id], target))
        return 0;
    const int worth = rules.time().globalCooldown + rules[id].cast + rules[id].cooldown + 1;
    const bool combo = m_skill.combos && detonatesOn(rules.book[id], target);
    return worth * m_style.likes[rules[id].kind] * (combo ? comboWorth : 1);
}

Slot weakestOf(const battle::Board& board, const battle::Slots& among)
{
    return std::ranges::min(among, {}, [&](Slot slot) { return healthOf(board[slot]); });
}

void letPlay(Mind& mind, Duel& duel)
{
    if (const std::optional<Order> order = mind.think(duel))
        duel.press(order->caster, order->target);
}

} // namespace ratking::duel
