// The part of a battle in which an enemy who counts inputs acts, outside the order of any turn.

#include "core/battle/battle.h"

#include "core/battle/order.h"
#include "core/battle/reactions.h"
#include "core/battle/resolution.h"
#include "core/battle/stats.h"

namespace ratking::battle {

void Battle::braceEarly(const Picks& picks)
{
    for (const Slot who : board().upOn(Side::Party)) {
        if (!picks[who] || board()[who].statusAmong(rules().statusesThat.stopActing))
            continue;
        const Move& move = rules()[picks[who]->move];
        for (const Step& step : move.steps) {
            const auto* take = std::get_if<effect::TakeBrace>(&step.effect);
            const bool own = step.on == Whom::User || move.aim == Aim::Self;
            if (take && own && step.when == When::Always && !step.proviso
                && !board()[who].braces[take->brace])
                m_pipeline.brace(who, take->brace);
        }
    }
}

void Battle::strike(Slot who, const std::optional<Pick>& pick)
{
    if (const auto stopped = board()[who].statusAmong(rules().statusesThat.stopActing)) {
        m_pipeline.write(event::Skipped{who, stopped});
    } else if (pick) {
        const std::size_t firstEntry = ledger().size();
        resolveMove(m_pipeline, {who, *pick, true}, turnOrder(rules(), board()));
        react(m_pipeline, firstEntry);
        checkResult();
    } else {
        m_pipeline.write(event::Waited{who});
    }
}

} // namespace ratking::battle
