// The part of a fight in which an enemy counts the party's inputs, and strikes between them.

#include "core/campaign/fight.h"

#include "core/battle/key_presses.h"
#include "core/mind/strike.h"

namespace ratking::campaign {

using namespace battle;

namespace {

Slots countersOn(const Board& board)
{
    Slots counters = board.upOn(Side::Enemies);
    counters.eraseIf([&](Slot slot) { return !board[slot].countsInputs; });
    return counters;
}

} // namespace

std::optional<InputCount> Fight::count() const
{
    const Slots counters = countersOn(m_battle.board());
    if (counters.empty() || m_picking != Side::Party)
        return std::nullopt;
    const Slot keeper = counters[0];
    const int every = m_difficulty.inputsPerStrike;
    // A switch to a harder difficulty may find the count past its new end.
    InputCount count{keeper, std::min(m_inputsMade, every - 1), every};
    if (const std::optional<Pick>& charge = m_battle.board()[keeper].charging)
        count.coming = charge->move;
    else if (const std::optional<MoveId> move = routineStrikeOf(keeper);
             move && m_lineup.temperaments[keeper].announces.contains(*move))
        count.coming = move;
    return count;
}

bool Fight::applyCounted(const MenuInput& input)
{
    const auto presses = keyPressesFor(m_menu, input);
    if (!presses || m_battle.over())
        return false;
    for (const MenuInput& press : *presses) {
        const std::optional<Slot> exposed = m_menu.actor();
        m_menu.apply(press);
        if (++m_inputsMade >= m_difficulty.inputsPerStrike) {
            interrupt(exposed);
            break; // What the rest of a click stood for is never pressed, and never counted.
        }
    }
    goOnIfConfirmed();
    return true;
}

void Fight::interrupt(std::optional<Slot> exposed)
{
    const Board before = m_battle.board();
    for (const Slot striker : countersOn(before)) {
        if (!m_battle.over() && m_battle.board()[striker].up())
            strike(striker, exposed);
    }
    m_inputsMade = 0;
    if (m_battle.over())
        return;

    const Picks spoiled = m_menu.reconsider(observation());
    for (const Slot member : before.allSlots()) {
        if (spoiled[member])
            enact(deed::Spoil{member, spoiled[member]->move});
    }
    if (!m_lineup.enemiesByHand)
        aimAgainAfter(before);
}

void Fight::strike(Slot striker, std::optional<Slot> exposed)
{
    const mind::Opening opening{striker, exposed, routineStrikeOf(striker)};
    const std::optional<Pick> pick =
        mind::chooseStrike({m_battle.rules(), m_battle.board(), Side::Enemies}, opening,
                           m_lineup.temperaments[striker], m_lineup.mindDice);
    enact(deed::Strike{striker, m_difficulty.inputsPerStrike, exposed, ordersOf(m_menu.picks()),
                       pick});
}

/// A counter's routine goes by its strikes, as anybody else's goes by turns.
std::optional<MoveId> Fight::routineStrikeOf(Slot striker) const
{
    const int phase = m_battle.board()[striker].phase;
    const auto made = m_strikesMade.find({striker, phase});
    return m_lineup.temperaments[striker].routineMove(
        phase, 1 + (made == m_strikesMade.end() ? 0 : made->second));
}

/// An enemy whose target a strike has felled picks again: it gave no warning of a finishing blow.
void Fight::aimAgainAfter(const Board& before)
{
    std::optional<mind::Plan> fresh;
    for (const Slot enemy : before.slotsOf(Side::Enemies)) {
        std::optional<Pick>& pick = m_enemyPicks[enemy];
        if (!pick || !pick->target || !before[*pick->target].up()
            || m_battle.board()[*pick->target].up())
            continue;
        if (!fresh)
            fresh = planForEnemies();
        pick = fresh->picks[enemy];
    }
}

} // namespace ratking::campaign
