#include "core/mind/strike.h"

#include "core/mind/appraisal.h"
#include "core/mind/reading.h"

namespace ratking::mind {

using namespace battle;

namespace {

std::vector<Pick> strikesWith(const Observation& seen, const Opening& opening, MoveId move)
{
    const Board& board = seen.estimate();
    std::vector<Pick> picks = sensiblePicks(seen.rules(), board, opening.striker, move);
    std::erase_if(picks, [&](const Pick& pick) {
        return opening.exposed && pick.target && pick.target != opening.exposed
               && board[*pick.target].side == Side::Party;
    });
    return picks;
}

std::vector<Pick> possibleStrikes(const Observation& seen, const Opening& opening,
                                  const Temperament& temperament)
{
    const Entity& striker = seen.estimate()[opening.striker];
    if (striker.charging)
        return {*striker.charging};
    std::vector<Pick> picks;
    if (opening.routineMove)
        picks = strikesWith(seen, opening, *opening.routineMove);
    if (!picks.empty())
        return picks;
    for (const Orb& orb : striker.orbs) {
        if (!temperament.keepsForRoutine(orb.move))
            std::ranges::copy(strikesWith(seen, opening, orb.move), std::back_inserter(picks));
    }
    return picks;
}

} // namespace

std::optional<Pick> chooseStrike(const Observation& seen, const Opening& opening,
                                 const Temperament& temperament, Dice& dice)
{
    const std::vector<Pick> picks = possibleStrikes(seen, opening, temperament);
    if (picks.empty())
        return std::nullopt;

    const Score asItStands = appraise(seen.rules(), seen.estimate(), Side::Enemies);
    const Luck luck(Dice(dice.next()));
    std::vector<Score> scores;
    scores.reserve(picks.size());
    for (const Pick& pick : picks) {
        Battle imagined = seen.imagine(luck);
        imagined.strike(opening.striker, pick);
        const Score gain = appraise(seen.rules(), imagined.board(), Side::Enemies) - asItStands;
        scores.push_back(temperament.scoreOf(pick.move, gain));
    }
    return picks[chooseWeighted(scores, dice)];
}

} // namespace ratking::mind
