#include "ui/models/moment.h"

#include "core/battle/order.h"

namespace ratking::ui {

using namespace battle;

std::vector<Announcement> Moment::pendingBlowsOf(Slot who) const
{
    std::vector<Announcement> pending;
    for (const Announcement& blow : board()[who].announcements) {
        const bool spent = blow.turn == board().turnOf(who) && acted[who] && actor != who;
        if (!spent && board().result == Result::Ongoing)
            pending.push_back(blow);
    }
    return pending;
}

bool Moment::threatens(Slot who) const
{
    const auto lands = [&](const Announcement& blow) {
        if (seen.rules()[blow.pick.move].aim == Aim::LastInOrder)
            return blow.turn == board().turn && !board().tempo && lastUpIn(order, board()) == who;
        return blow.pick.target == who;
    };
    return std::ranges::any_of(board().allSlots(), [&](Slot announcer) {
        return std::ranges::any_of(pendingBlowsOf(announcer), lands);
    });
}

} // namespace ratking::ui
