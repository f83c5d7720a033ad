#include "core/campaign/ending.h"
#include "core/lab/journey.h"
#include "tests/core/campaign/playing.h"
#include "tests/support/shipped.h"
#include "tests/support/suite.h"

#include <ranges>

using namespace ratking;
using namespace ratking::campaign;
using battle::Difficulty;

/// The shipped campaign, from New Game to each of its endings.
class WholeStoryTest : public QObject {
    Q_OBJECT

    using Lines = std::set<std::string>;

    static constexpr auto goOn = "line:works_gate_240";
    static constexpr auto stay = "line:works_gate_320";
    static constexpr auto goHome = "line:works_gate_400";
    static constexpr auto fillTheBox = "line:works_gate_120";

    /// A bot plays on, but takes any `wanted` answer that is offered, and no `shunned` one.
    /// Gives the lines and the answers that came up.
    static Lines playOn(Playthrough& game, const Lines& wanted, const Lines& shunned)
    {
        lab::Traveller bot(lab::BotKind::Mash, game.state().seed, lab::Optional::Visited);
        Lines seen;
        const auto isDue = [&](const Playthrough& now) {
            bool due = false;
            if (const Conversation* talk = now.conversation()) {
                for (const story::Option& option : talk->options) {
                    if (option.enabled)
                        seen.insert(option.line.id);
                    due = due || shunned.contains(option.line.id)
                          || (option.enabled && wanted.contains(option.line.id));
                }
                if (const auto* line =
                        talk->said.empty() ? nullptr : std::get_if<story::Line>(&talk->said.back()))
                    seen.insert(line->id);
            }
            return due;
        };
        while (lab::travel(game, bot, isDue).end == lab::Journey::End::Arrived
               && game.conversation()) {
            const std::vector<story::Option>& options = game.conversation()->options;
            const auto best = std::ranges::max_element(
                options | std::views::reverse, {}, [&](const story::Option& option) {
                    return std::tuple(option.enabled, wanted.contains(option.line.id),
                                      !shunned.contains(option.line.id));
                });
            game.apply(Choose{static_cast<int>(&*best - options.data())});
        }
        return seen;
    }

    static Lines quotesAmong(Lines lines)
    {
        std::erase_if(lines,
                      [](const std::string& id) { return !id.starts_with("line:source_quotes"); });
        return lines;
    }

private slots:
    void onePlaythroughReachesEachEndingInTurn()
    {
        const test::Game game = test::newGame(test::shipped(), Difficulty::Easy);
        for (const auto& [ending, answer] :
             {std::pair("again", goOn), {"evening", stay}, {"morning", goHome}}) {
            Lines others{goOn, stay, goHome};
            others.erase(answer);
            playOn(*game, {answer, fillTheBox}, others);
            QCOMPARE(game->activity(), Activity::Finished);
            QCOMPARE(endingOf(game->state(), game->content()), ending);
            QVERIFY(!game->apply(GoToRest{}).refusal);
            QCOMPARE(game->state().room, game->state().lastRest->room);
            QCOMPARE(game->state().chapter, "factory");
        }
    }

    void morningIsShutUntilWrenHasFilledInTheBox()
    {
        const test::Game game = test::gameAt("room:works_gate", Difficulty::Easy);
        const Lines seen = playOn(*game, {goHome}, {goOn, stay, fillTheBox});
        QVERIFY(seen.contains(goOn) && seen.contains(stay));
        QVERIFY(!seen.contains(goHome));
    }

    void twoPlaythroughsHearDifferentThingsFromTheSource()
    {
        const auto heardWith = [](Seed seed) {
            return quotesAmong(
                playOn(*test::newGame(test::shipped(), Difficulty::Easy, seed), {}, {}));
        };
        const Lines first = heardWith(1);
        const Lines second = heardWith(2);
        QVERIFY(first.size() >= 8 && second.size() >= 8);
        QVERIFY(!std::ranges::includes(first, second) && !std::ranges::includes(second, first));
    }
};

RATKING_TEST(WholeStoryTest)
#include "whole_story_test.moc"
