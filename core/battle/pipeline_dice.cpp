// The part of the pipeline that rolls the sigil stone's dice.

#include "core/battle/pipeline.h"

#include "core/battle/stone.h"

namespace ratking::battle {

void Pipeline::rollDice(Slot who)
{
    Entity& bearer = m_board[who];
    const Orb* stone = stoneOf(rules(), bearer);
    if (!stone || !bearer.up() || !m_board.isTurnOf(who))
        return;
    bearer.orbFor(stone->move)->seen = true; // The dice are rolled in the open.

    Sigils& dice = bearer.stone.dice;
    const auto kept = static_cast<int>(dice.size());
    while (std::ssize(dice) < rules().stone.dice)
        dice.push_back(m_luck.sigil(dice.size()));
    if (std::ssize(dice) > kept)
        write(event::DiceRolled{who, dice, kept});
}

} // namespace ratking::battle
