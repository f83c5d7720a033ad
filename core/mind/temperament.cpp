#include "core/mind/temperament.h"

namespace ratking::mind {

std::optional<battle::MoveId> Temperament::routineMove(int phase, int turn) const
{
    if (routines.empty())
        return std::nullopt;
    const Routine& routine = routines[std::min<std::size_t>(phase, routines.size()) - 1];
    return routine.empty() ? std::nullopt : routine[(turn - 1) % routine.size()];
}

bool Temperament::keepsForRoutine(battle::MoveId move) const
{
    return std::ranges::any_of(routines, [move](const Routine& routine) {
        return std::ranges::find(routine, move) != routine.end();
    });
}

Score Temperament::scoreOf(battle::MoveId move, Score gain) const
{
    constexpr Score mostGain = 1'000'000;
    if (const auto liking = likings.find(move); liking != likings.end())
        gain = gain * liking->second / 100;
    gain = std::clamp(gain, -mostGain, mostGain);
    // Squared, or a crowd of middling targets would outvote the one good idea.
    return gain * std::abs(gain);
}

} // namespace ratking::mind
