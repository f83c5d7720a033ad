#include "core/battle/family.h"

#include "core/battle/move.h"

namespace ratking::battle {
namespace {

std::optional<Family> familyOfAilment(const Move& move)
{
    for (const Step& step : move.steps) {
        const auto* inflict = std::get_if<effect::Inflict>(&step.effect);
        if (!inflict || step.on == Whom::User)
            continue;
        switch (inflict->status) {
        case Status::Asleep: return Family::Lull;
        case Status::Poisoned: return Family::Venom;
        case Status::Burned: return Family::Fire;
        case Status::Chilled:
        case Status::Frozen: return Family::Frost;
        default: break;
        }
    }
    return std::nullopt;
}

/// For a move that neither hurts nor heals, whom it is aimed at says most.
bool meansWell(const Move& move)
{
    for (const Step& step : move.steps) {
        if (const auto* shift = std::get_if<effect::ShiftLevel>(&step.effect))
            return shift->by > 0 && move.aim != Aim::OneEnemy && move.aim != Aim::AllEnemies;
    }
    return move.aim == Aim::Self || move.aim == Aim::OtherAlly || move.aim == Aim::AllyOrSelf
           || move.aim == Aim::AllAllies;
}

} // namespace

Family familyOf(const Move& move)
{
    if (move.family)
        return *move.family;
    if (move.element != Element::None)
        return move.element == Element::Fire ? Family::Fire : Family::Lightning;
    if (move.heals() || move.revives() || move.has<effect::Cure>())
        return Family::Mend;
    if (const std::optional<Family> ailment = familyOfAilment(move))
        return *ailment;
    if (move.damages())
        return move.aim == Aim::AllEnemies || move.aim == Aim::EveryoneElse ? Family::Sweep
                                                                            : Family::Blow;
    if (move.has<effect::DrainAp>())
        return Family::Drain;
    if (move.has<effect::Summon>() || move.has<effect::Mimic>() || move.reshapes())
        return Family::Summon;
    if (move.rewinds())
        return Family::Time;
    if (move.has<effect::Talk>() || move.has<effect::Reveal>())
        return Family::Word;
    if (move.has<effect::TakeBrace>() || move.has<effect::FeignDeath>())
        return Family::Ward;
    if (move.aim == Aim::Everyone || move.has<effect::Flee>())
        return Family::Sweep;
    return meansWell(move) ? Family::Rally : Family::Hex;
}

} // namespace ratking::battle
