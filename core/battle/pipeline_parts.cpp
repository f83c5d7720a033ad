// The part of the pipeline in which one entity plays another.

#include "core/battle/pipeline.h"

#include "core/battle/setup.h"

namespace ratking::battle {
namespace {

/// An orb that needs nothing of its owner's: no dice, nothing stored, and no part of its own.
bool canBeCopied(const Move& move)
{
    return move.access == Access::Orb && !move.drafts && !move.rewinds()
           && !move.has<effect::Mimic>() && !move.has<effect::Impersonate>();
}

} // namespace

void Pipeline::impersonate(Slot who)
{
    const Side watched = opposite(m_board[who].side);
    const Slots foes = m_board.upOn(watched);
    if (foes.empty() || !m_board[who].up())
        return;
    const Slot model = std::ranges::max(foes, {}, [this](Slot foe) { return m_board[foe].dealt; });
    for (const Slot foe : m_board.slotsOf(watched))
        m_board[foe].dealt = 0;

    forgetCopiedMoves(who);
    m_board[who].part = Impersonation{model, m_board[model].stats()};
    m_rarities.playingParts.insert(who);
    const Because taken(*this, write(event::PartTaken{who, model}));
    copyMovesOf(model);
}

void Pipeline::dropPart(Slot who)
{
    if (!std::exchange(m_board[who].part, std::nullopt))
        return;
    forgetCopiedMoves(who);
    write(event::PartTaken{who, std::nullopt});
}

void Pipeline::copyMovesOf(Slot model)
{
    for (const Slot slot : m_rarities.playingParts) {
        Entity& player = m_board[slot];
        if (!player.part || player.part->model != model || !player.up())
            continue;
        for (const Orb& orb : m_board[model].orbs) {
            if (!orb.seen || !canBeCopied(rules()[orb.move]) || player.orbFor(orb.move)
                || player.orbs.full())
                continue;
            player.orbs.push_back(fullOrb(rules(), orb.move));
            player.orbFor(orb.move)->seen = true;
            write(event::MoveCopied{slot, orb.move});
        }
    }
}

/// A move that is still under way is seen through.
void Pipeline::forgetCopiedMoves(Slot who)
{
    Entity& entity = m_board[who];
    entity.orbs.eraseIf([&](const Orb& orb) {
        const bool charged = entity.charging && entity.charging->move == orb.move;
        return canBeCopied(rules()[orb.move]) && orb.aftermathTurns == 0 && !charged;
    });
}

} // namespace ratking::battle
