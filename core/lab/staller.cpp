#include "core/lab/staller.h"

#include "core/battle/battle.h"
#include "core/lab/tactics.h"
#include "core/mind/appraisal.h"
#include "core/mind/passive_worth.h"

namespace ratking::lab {

using namespace battle;

namespace {

/// Whether the move has an even chance or better to start damage that goes on by itself.
bool festers(const Rulebook& rules, const Move& move)
{
    return std::ranges::any_of(move.steps, [&](const Step& step) {
        const auto* inflict = std::get_if<effect::Inflict>(&step.effect);
        return inflict && inflict->chance >= 50 && rules.statuses[inflict->status].damageDivisor;
    });
}

int ailmentsOfEnemies(const Rulebook& rules, const Board& board)
{
    int count = 0;
    for (const Slot enemy : board.upOn(Side::Enemies)) {
        for (const Status status : allOf<Status>())
            count += board[enemy].statuses[status] && rules.statuses[status].damageDivisor ? 1 : 0;
    }
    return count;
}

} // namespace

Picks stall(const Observation& seen)
{
    const Rulebook& rules = seen.rules();
    const auto after = [&](const Picks& picks) {
        Battle imagined = seen.imagine(Luck::always());
        imagined.resolveTurn(picks);
        return imagined.board();
    };
    Picks picks;
    for (const Slot member : seen.estimate().upOn(Side::Party)) {
        if (!seen.estimate().isTurnOf(member))
            continue;
        const int ailments = ailmentsOfEnemies(rules, after(picks));
        const auto worthOf = [&](const Pick& pick) {
            Picks tried = picks;
            tried[member] = pick;
            const Board board = after(tried);
            const Move& move = rules[pick.move];
            const bool patient =
                !move.damages()
                || (festers(rules, move) && ailmentsOfEnemies(rules, board) > ailments);
            // Nobody hits back in this imagining, so a guard is credited with what it would save.
            const bool guards = move.aim == Aim::Self && move.has<effect::TakeBrace>();
            return std::pair(patient, mind::appraise(rules, board, Side::Party)
                                          + (guards ? mind::oneAction / 4 : 0));
        };
        std::optional<std::pair<bool, mind::Score>> best;
        for (const Pick& pick : fightingPicks(seen, member)) {
            if (const auto worth = worthOf(pick); worth > best) {
                best = worth;
                picks[member] = pick;
            }
        }
    }
    return picks;
}

} // namespace ratking::lab
