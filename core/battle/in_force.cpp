#include "core/battle/in_force.h"

#include "core/base/overloaded.h"

namespace ratking::battle {
namespace {

/// What must count exactly once: a phase that began twice, or never, would undo a boss.
bool isFixed(const Passive& passive)
{
    return passive.amplifier || passive.once || passive.uses
           || std::ranges::any_of(passive.triggers, [](const Trigger& trigger) {
                  return trigger.steps.has<effect::NextPhase>();
              });
}

bool isIn(Stance stance, const Entity& entity)
{
    switch (stance) {
    case Stance::Charging: return entity.charging.has_value();
    case Stance::Braced: return entity.braces != EnumMap<Brace, bool>{};
    case Stance::Foreseen: return entity.foreseen;
    case Stance::Primed: break;
    }
    return entity.prime.has_value();
}

} // namespace

/// Amplifiers do not pile up: one that silences wins, and otherwise the strongest.
std::size_t timesCounted(const Rulebook& rules, const Entity& entity, const Passive& passive)
{
    int times = 1;
    for (const Held& held : entity.passives) {
        const std::optional<Amplifier>& amplifier = rules[held.passive].amplifier;
        if (!amplifier || amplifier->kind != passive.kind || isFixed(passive))
            continue;
        if (amplifier->times == 0)
            return 0;
        times = std::max(times, amplifier->times);
    }
    return static_cast<std::size_t>(times);
}

std::vector<PassiveId> passivesFor(const Rulebook& rules, const Board& board, Slot who)
{
    std::vector<PassiveId> all;
    forEachPassive(rules, board, who, [&all](PassiveId passive) { all.push_back(passive); });
    return all;
}

const Held* markWith(const Rulebook& rules, const Entity& entity, Trait trait)
{
    for (const Held& held : entity.passives) {
        if (rules[held.passive].trait == trait)
            return &held;
    }
    return nullptr;
}

std::optional<PassiveId> immunityTo(const Rulebook& rules, const Board& board, Slot who,
                                    Status status)
{
    std::optional<PassiveId> first;
    forEachPassive(rules, board, who, [&](PassiveId passive) {
        if (!first && std::ranges::count(rules[passive].immunities, status) > 0)
            first = passive;
    });
    return first;
}

std::optional<Seer> seerOf(const Rulebook& rules, const Board& board, Slot watched)
{
    for (const Slot foe : board.upOn(opposite(board[watched].side))) {
        int moves = 0;
        for (const Held& held : board[foe].passives)
            moves = std::max(moves, rules[held.passive].expects);
        if (moves > 0)
            return Seer{foe, static_cast<std::size_t>(moves)};
    }
    return std::nullopt;
}

bool isMet(const std::optional<Proviso>& proviso, const Entity& user, const Entity& target)
{
    if (!proviso)
        return true;
    const Entity& entity = proviso->of == Whom::User ? user : target;
    const Overloaded answer{
        [&](Status status) { return entity.statuses[status]; },
        [&](Stance stance) { return isIn(stance, entity); },
        [&](PassiveId passive) { return find(entity.passives, passive) != nullptr; },
        [&](Proviso::HasLost lost) { return entity.lostThisTurn >= lost.amount; },
        [&](Proviso::HpUnder under) { return entity.hp * 100 < entity.base.hp * under.share; }};
    return std::visit(answer, proviso->what) != proviso->negated;
}

} // namespace ratking::battle
