#include "core/lab/simulation.h"
#include "tests/core/campaign/playing.h"
#include "tests/support/edited.h"
#include "tests/support/shipped.h"
#include "tests/support/sparring.h"
#include "tests/support/suite.h"

using namespace ratking;
using namespace ratking::campaign;
using battle::Difficulty;
using lab::BotKind;

class SigilsTest : public QObject {
    Q_OBJECT

private slots:
    void bothBotsWinTheLessonAndSwipingLosesIt()
    {
        for (const BotKind bot : {BotKind::Mash, BotKind::Planner}) {
            const test::Game game = test::gameAt("sigils", Difficulty::Intended);
            QVERIFY(test::playUntil(*game, isOver, bot));
            QCOMPARE(game->fight()->result(), battle::Result::Victory);
            game->apply(Advance{});
            QVERIFY(game->state().grimoire.size() > 2);
            QCOMPARE(test::reloaded(*game)->state().grimoire, game->state().grimoire);
        }
        const test::Game swiping = test::gameAt("sigils", Difficulty::Intended);
        while (swiping->activity() == Activity::Fighting)
            test::playTurn(*swiping, {"swipe"});
        QCOMPARE(swiping->activity(), Activity::Defeated);
    }

    void aSaveInMidDraftKeepsTheDiceAndTheGrimoire()
    {
        const test::Game game = test::gameAt("sigils", Difficulty::Intended);
        QVERIFY(test::playUntil(*game, [](const Playthrough& now) {
            const std::optional<battle::Draft>& draft = now.fight()->menu().draft();
            return now.fight()->grimoire().size() > 1 && draft && draft->spell();
        }));
        const test::Game copy = test::reloaded(*game);
        QVERIFY(copy->fight()->observation() == game->fight()->observation());
        QCOMPARE(copy->fight()->menu().draft()->spell(), game->fight()->menu().draft()->spell());
        QCOMPARE(copy->fight()->grimoire(), game->fight()->grimoire());
    }

    void aSpellFoundInALostBattleStaysFound()
    {
        const test::Game game = test::gameAt("sigils", Difficulty::Intended);
        QVERIFY(test::playUntil(
            *game, [](const Playthrough& now) { return now.fight()->grimoire().size() > 1; }));
        game->apply(Advance{});
        test::lose(*game);
        QCOMPARE(game->state().grimoire.size(), 2);
    }

    void aScriptTeachesAWordOnce()
    {
        const content::Content content =
            test::Edited().open("<<learn_word piper>>\n<<learn_word piper>>").load();
        const test::Game game = test::newGame(content);
        QCOMPARE(std::get<Notice>(game->conversation()->said.back()).thing, "word_piper");
        game->apply(Advance{});
        QCOMPARE(game->activity(), Activity::Exploring);
        QCOMPARE(stoneFrom(game->state().grimoire, content.rules).words.size(), 1);

        const std::string problems = test::Edited().open("<<learn_word pipper>>").problems();
        QVERIFY2(problems.find("there is no secret word 'pipper'") != std::string::npos,
                 problems.c_str());
    }

    void theMindDraftsAndWins()
    {
        const battle::Scenario scenario = test::scenarioFrom(
            test::member("a") + test::member("b") + test::enemy("x", "moves = ['sigil_stone']"));
        Fight fight(test::shipped().rules, lab::seededLineup(scenario, 1), {}, Audience::None);
        lab::playOut(fight, [](const Fight& /*now*/) {
            battle::Picks guards;
            guards.values.fill(battle::Pick{*test::shipped().rules.findMove("guard")});
            return guards;
        });
        QCOMPARE(fight.observation().estimate().upOn(battle::Side::Party).size(), 0);
        QVERIFY(fight.grimoire().empty());
    }

    void aStrikeLeavesTheDiceWhereTheyWereLaid()
    {
        const battle::Scenario scenario =
            test::scenarioFrom(test::member("a", "moves = ['sigil_stone']")
                               + test::enemy("x", "counts_inputs = true\nmoves = ['swipe']"));
        Fight fight(test::shipped().rules, Lineup::of(scenario), {});
        using enum battle::MenuInput::Kind;
        for (const auto press : {Confirm, Confirm, Next, Confirm, Next})
            QVERIFY(fight.apply({press}));
        QCOMPARE(fight.observation().hp(battle::Slot{0})->now, 290);
        QCOMPARE(fight.menu().draft()->laid().size(), 2);
        QCOMPARE(fight.menu().cursor(), 4);
    }

private:
    static bool isOver(const Playthrough& game)
    {
        return game.fight()->result() != battle::Result::Ongoing;
    }
};

RATKING_TEST(SigilsTest)
#include "sigils_test.moc"
