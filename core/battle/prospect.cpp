#include "core/battle/prospect.h"

namespace ratking::battle {

Prospect foresee(const Observation& seen, const Picks& picks, Slot user)
{
    Battle battle = seen.imagineCautiously();
    battle.resolveTurn(picks);

    Prospect prospect;
    std::optional<EntryId> used;
    for (const Entry& entry : battle.ledger()) {
        if (const auto* skipped = entry.as<event::Skipped>(); skipped && skipped->who == user)
            prospect.stoppedBy = skipped->status;
        if (const auto* failed = entry.as<event::MoveFailed>(); failed && failed->who == user)
            prospect = {.failure = failed->why};
        if (const auto* move = entry.as<event::MoveUsed>(); move && move->who == user) {
            prospect = {};
            used = entry.id;
        }
        if (const auto* burst = entry.as<event::Detonated>(); burst && entry.cause == used)
            prospect.detonates.push_back(burst->who);
    }
    return prospect;
}

} // namespace ratking::battle
