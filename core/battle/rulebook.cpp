#include "core/battle/rulebook.h"

namespace ratking::battle {

StatusTraits traitsOf(const EnumMap<Status, StatusRule>& statuses)
{
    StatusTraits traits;
    for (const Status status : allOf<Status>()) {
        const StatusRule& rule = statuses[status];
        traits.stopActing.set(status, rule.stopsActing);
        traits.endOnDamage.set(status, rule.endsOnDamage);
        traits.areFatalAtZero.set(status, rule.fatalAtZero);
        traits.forbidAimingAtOthers.set(status, rule.forbidsAimingAtOthers);
        traits.ignoreOwnLink.set(status, rule.ignoresOwnLink);
        traits.lockPriority.set(status, rule.lockedPriority.has_value());
        traits.doDamage.set(status, rule.damageDivisor.has_value());
        for (const Stat stat : allOf<Stat>())
            traits.change[stat].set(status, rule.statFactors[stat] != 100);
    }
    return traits;
}

std::optional<MoveId> Rulebook::findMove(std::string_view id) const
{
    const auto found = std::ranges::find(moves, id, &Move::id);
    if (found == moves.end())
        return std::nullopt;
    return static_cast<MoveId>(found - moves.begin());
}

std::vector<MoveId> Rulebook::movesWith(Access access) const
{
    std::vector<MoveId> found;
    for (std::size_t i = 0; i < moves.size(); ++i) {
        if (moves[i].access == access)
            found.push_back(static_cast<MoveId>(i));
    }
    return found;
}

std::vector<std::string> Rulebook::moveIds() const
{
    std::vector<std::string> ids;
    ids.reserve(moves.size());
    for (const Move& move : moves)
        ids.push_back(move.id);
    return ids;
}

std::optional<PassiveId> Rulebook::findPassive(std::string_view id) const
{
    const auto found = std::ranges::find(passives, id, &Passive::id);
    if (found == passives.end())
        return std::nullopt;
    return static_cast<PassiveId>(found - passives.begin());
}

std::vector<PassiveId> Rulebook::passivesOf(PassiveKind kind) const
{
    std::vector<PassiveId> found;
    for (std::size_t i = 0; i < passives.size(); ++i) {
        if (passives[i].kind == kind)
            found.push_back(static_cast<PassiveId>(i));
    }
    return found;
}

} // namespace ratking::battle
