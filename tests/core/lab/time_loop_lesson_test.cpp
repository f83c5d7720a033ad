#include "core/battle/legality.h"
#include "core/campaign/party.h"
#include "core/lab/simulation.h"
#include "core/lab/story_party.h"
#include "tests/support/shipped.h"
#include "tests/support/suite.h"

using namespace ratking;

/// No bot looks far enough ahead for Time Loop, so here the planner is told what the hint says.
class TimeLoopLessonTest : public QObject {
    Q_OBJECT

    static lab::Totals play(campaign::State state, bool followsTheHint)
    {
        const content::Content& content = test::shipped();
        const battle::MoveId loop = content.rules.findMove("time_loop").value();
        lab::Totals totals;
        for (Seed seed = 1; seed <= 20; ++seed) {
            state.battleDice = Dice(seed, DiceStream::Battle);
            state.mindDice = Dice(seed, DiceStream::Mind);
            campaign::Fight fight(content.rules, campaign::lineUp(state, content, "proving_run"),
                                  content.difficulties[state.difficulty], campaign::Audience::None);
            const auto piece = static_cast<battle::Slot>(
                std::ranges::find(fight.roles(), "proving_piece", &battle::Role::id)
                - fight.roles().begin());
            Dice dice(seed, DiceStream::Bot);
            totals += lab::playOut(fight, [&](const campaign::Fight& now) {
                const battle::Observation seen = now.observation();
                const battle::Board& board = seen.estimate();
                battle::Picks picks =
                    lab::pickTurn(lab::BotKind::Planner, seen, now.intents(), dice);
                for (const battle::Slot member : board.upOn(battle::Side::Party)) {
                    if (followsTheHint && (board.turn == 6 || board.turn == 7)
                        && !whyNotPick(content.rules, board, member, {loop, piece}))
                        picks[member] = {loop, piece};
                }
                return picks;
            });
        }
        return totals;
    }

private slots:
    void theProvingRunNeedsIt()
    {
        const campaign::State state = lab::StoryParty(test::shipped()).before("proving_run");
        const lab::Totals with = play(state, true);
        const lab::Totals without = play(state, false);
        QVERIFY2(
            with.wins >= 16 && without.wins <= 11,
            qPrintable(QStringLiteral("%1 with, and %2 without").arg(with.wins).arg(without.wins)));
    }
};

RATKING_TEST(TimeLoopLessonTest)
#include "time_loop_lesson_test.moc"
