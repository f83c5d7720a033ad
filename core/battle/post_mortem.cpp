#include "core/battle/post_mortem.h"

#include <limits>
#include <map>

namespace ratking::battle {
namespace {

PostMortem::Source sourceOf(const Entry& hit, const Ledger& ledger)
{
    if (const std::optional<Status> ailment = hit.as<event::Damaged>()->ailment)
        return {.ailment = ailment};
    for (std::optional<EntryId> id = hit.cause; id; id = ledger[*id].cause) {
        if (const auto* used = ledger[*id].as<event::MoveUsed>())
            return {.who = used->who, .move = used->move};
        if (const auto* aftermath = ledger[*id].as<event::WoreOff>())
            return {.who = aftermath->who, .move = aftermath->move};
        if (const auto* reaction = ledger[*id].as<event::Reacted>())
            return {.passive = reaction->passive};
    }
    return {};
}

void addUp(int& total, int amount)
{
    total += std::min(amount, std::numeric_limits<int>::max() - total);
}

} // namespace

PostMortem postMortem(const Ledger& ledger, const std::vector<Role>& roles)
{
    const auto sideOf = [&](Slot who) { return roles[indexOf(who)].side; };
    const auto ours = [&](const auto* event) { return event && sideOf(event->who) == Side::Party; };

    PostMortem found;
    std::map<PostMortem::Source, int> damage;
    int turn = 0;
    for (const Entry& entry : ledger) {
        // Whoever only feigns death has no blow for a cause.
        const auto* blow = entry.cause ? ledger[*entry.cause].as<event::Damaged>() : nullptr;
        const bool died = ours(entry.as<event::Died>());
        if (blow && (died || (!found.fall && ours(entry.as<event::KnockedDown>()))))
            found.fall = {blow->who, turn, sourceOf(ledger[*entry.cause], ledger), blow->amount,
                          died};

        if (const auto* began = entry.as<event::TurnBegan>()) {
            turn = began->turn;
        } else if (const auto* hit = entry.as<event::Damaged>(); ours(hit)) {
            addUp(damage[sourceOf(entry, ledger)], hit->amount);
            addUp(found.allDamage, hit->amount);
        } else if (const auto* skipped = entry.as<event::Skipped>();
                   (ours(skipped) && skipped->status) || ours(entry.as<event::MoveFailed>())) {
            ++found.movesLost;
        } else if (const auto* burst = entry.as<event::Detonated>()) {
            ++found.detonations[sideOf(burst->by)];
        } else if (const auto* ended = entry.as<event::Ended>()) {
            found.outOfTurns = ended->how == Ending::OutOfTurns;
            found.gaveUp = ended->how == Ending::Conceded;
        }
    }
    for (const auto& [source, amount] : damage) {
        if (amount > found.worstDamage) {
            found.worst = source;
            found.worstDamage = amount;
        }
    }
    return found;
}

} // namespace ratking::battle
