#include "core/lab/exhibition.h"

#include "core/campaign/ledger_text.h"
#include "core/campaign/party.h"
#include "core/content/scenario_loader.h"
#include "core/content/scenario_writer.h"
#include "core/lab/design.h"
#include "core/lab/keepsake.h"
#include "core/lab/puzzles.h"
#include "core/lab/replays.h"
#include "core/lab/scenes.h"
#include "core/lab/versus.h"
#include "tests/support/shipped.h"
#include "tests/support/suite.h"

using namespace ratking;

class ExhibitionTest : public QObject {
    Q_OBJECT

    using Phase = campaign::Fight::Phase;

    static const content::Content& content() { return test::shipped(); }
    static const battle::Rulebook& rules() { return content().rules; }
    static lab::Acquaintance newcomer() { return {content(), {}}; }

    static lab::Acquaintance veteran()
    {
        campaign::State state = lab::stockedState(content(), battle::Difficulty::Intended);
        state.chapter = content().chapters.back().id;
        for (const auto& [id, enemy] : content().enemies)
            state.journal.bestiary[id] = {};
        return {content(), {state}};
    }

    static std::string logOf(const lab::Exhibition& shown)
    {
        return campaign::writeLedger(shown.fight().ledger(), rules());
    }

    static void playTurns(lab::Exhibition& shown, int turns)
    {
        for (int turn = 0; turn < turns; ++turn) {
            shown.letBotPick();
            shown.proceed();
        }
    }

    /// Whoever is at the menu has everyone make the move, and confirms.
    static void pickForAll(lab::Exhibition& shown, const char* move)
    {
        battle::Picks wanted;
        wanted.values.fill(battle::Pick{*rules().findMove(move)});
        const battle::Side side = shown.fight().picking();
        while (shown.fight().phase() == Phase::Choosing && shown.fight().picking() == side)
            QVERIFY(shown.apply(lab::pressFor(shown.fight().menu(), wanted)));
    }

    static lab::VersusDraft drafted(const lab::Acquaintance& met)
    {
        lab::VersusDraft draft = *lab::VersusDraft::deal(met, 1);
        for (const battle::MoveId orb : draft.pool())
            draft.take(orb);
        return draft;
    }

private slots:
    void aTurnThatIsSteppedBackGoesTheSameWayAgain()
    {
        lab::Exhibition shown(content(), {lab::firstDesign(newcomer())->setup},
                              {{lab::BotKind::Mash}});
        QVERIFY(!shown.canStepBack());
        QVERIFY(!shown.apply({battle::MenuInput::Kind::Confirm}));
        playTurns(shown, 2);
        const std::string played = logOf(shown);
        QCOMPARE(shown.thoughts().size(), 2);
        shown.stepBack();
        shown.stepBack();
        QCOMPARE(shown.turn(), 0);
        QVERIFY(shown.thoughts().empty());
        playTurns(shown, 1);
        shown.reseat(shown.seats());
        playTurns(shown, 1);
        QCOMPARE(logOf(shown), played);
    }

    void theMindsReasonsAreThoseOfItsPicks()
    {
        lab::Exhibition shown(content(), {lab::firstDesign(newcomer())->setup},
                              {{lab::BotKind::Mash}});
        playTurns(shown, 2);
        bool predicted = false;
        for (const lab::Exhibition::Thought& thought : shown.thoughts()) {
            for (const auto& [who, pick] : campaign::ordersOf(thought.plan.picks)) {
                const mind::Reasoning& reasoning = thought.plan.reasoning[who];
                if (reasoning.scores.empty())
                    continue;
                QCOMPARE(reasoning.options[reasoning.chosen].pick, pick);
                QVERIFY(mind::oddsOf(reasoning.scores, reasoning.chosen) > 0);
                predicted = predicted || !reasoning.predictions.empty();
            }
        }
        QVERIFY(predicted);
    }

    void everyMetEncounterCanBeSavedAndSteppedBack()
    {
        const lab::Acquaintance met = veteran();
        int savedWhole = 0;
        for (const std::string& id : met.encounters()) {
            const battle::Scenario design = lab::designOf(met.setupFor(id), rules());
            lab::Exhibition shown(content(), {design.setup}, {{lab::BotKind::Mash}});
            shown.letBotPick();
            const lab::Keepsake saved =
                lab::keepsakeOf(design, shown.fight().record().deeds, rules());
            const battle::Scenario read = test::scenarioFrom(saved.text);
            QCOMPARE(content::writeScenario(read, rules()), saved.text);
            QVERIFY2(!lab::runScenario(rules(), read).foul, id.c_str());
            savedWhole += saved.turns;
            shown.stepBack();
            QCOMPARE(shown.turn(), 0);
        }
        QVERIFY(met.encounters().size() > 50);
        QVERIFY(savedWhole + 10 > std::ssize(met.encounters()));
    }

    void aNewcomerIsShownOnlyThePracticeKit()
    {
        const lab::Acquaintance met = newcomer();
        const content::PracticeKit& kit = content().lab.kit;
        QCOMPARE(met.members().size(), kit.members.size());
        QCOMPARE(met.enemies().size(), kit.enemies.size());
        QCOMPARE(met.orbs().size(), kit.orbs.size());
        QCOMPARE(met.gear().size(), kit.gear.size());
        QVERIFY(!met.encounters().empty());
        QCOMPARE(std::ranges::count(met.encounters(), "night_porter"), 0);
        QVERIFY(!met.knows({"x", "enemy.night_porter.name"}));
        QVERIFY(veteran().knows({"x", "enemy.night_porter.name"}));
        for (const content::Puzzle& puzzle : content().lab.puzzles) {
            for (const battle::Combatant& one : puzzle.scenario.setup.combatants) {
                QVERIFY(met.knows(one.role));
                for (const battle::Orb& orb : one.orbs)
                    QVERIFY(rules()[orb.move].access == battle::Access::Basic
                            || std::ranges::count(met.orbs(), orb.move) > 0);
            }
        }
    }

    void everyPuzzlesSolutionsWorkThroughTheMenu()
    {
        QCOMPARE(content().lab.puzzles.size(), 12);
        for (const content::Puzzle& puzzle : content().lab.puzzles) {
            Diagnostics problems;
            const lab::PuzzleSearch found = *lab::search(puzzle, rules(), problems);
            QVERIFY2(!found.solutions.empty(), puzzle.id.c_str());
            for (const battle::Picks& solution : found.solutions) {
                lab::Exhibition shown(content(), {puzzle.scenario.setup},
                                      {.script = campaign::Lineup::of(puzzle.scenario).script});
                while (shown.fight().phase() == Phase::Choosing)
                    QVERIFY(shown.apply(lab::pressFor(shown.fight().menu(), solution)));
                QVERIFY2(lab::solves(puzzle, shown.fight().observation().estimate()),
                         puzzle.id.c_str());
            }
        }
    }

    void aPuzzleThatIsImpossibleOrNoPuzzleIsReported()
    {
        content::Puzzle impossible = content().lab.puzzles.front();
        impossible.fallen = impossible.standing;
        content::Puzzle given = content().lab.puzzles.front();
        given.fallen = given.standing = {};
        Diagnostics problems;
        lab::prove(impossible, rules(), problems);
        lab::prove(given, rules(), problems);
        QCOMPARE(problems.size(), 2);
        QVERIFY(test::english(problems).contains("0 of the"));
    }

    void theDraftIsEven()
    {
        for (const lab::Acquaintance& met : {newcomer(), veteran()}) {
            lab::VersusDraft draft = *lab::VersusDraft::deal(met, 1);
            QString order;
            for (const battle::MoveId orb : draft.pool()) {
                if (const auto receiver = draft.receiver())
                    order += nameOf(draft.setup().combatants[indexOf(*receiver)].side).front();
                draft.take(orb);
                QVERIFY(!draft.take(orb));
            }
            QVERIFY2(order.startsWith("eppeeppe"), qPrintable(order));
            const std::vector<battle::Combatant> all = draft.setup().combatants;
            for (std::size_t i = 0; i < all.size(); ++i) {
                QCOMPARE(all[i].base, all[(i + all.size() / 2) % all.size()].base);
                QCOMPARE(all[i].orbs.size(), all.front().orbs.size());
            }
        }
    }

    void versusHidesPicksAndIsDrawnAtTheLastTurn()
    {
        battle::Setup setup = drafted(newcomer()).setup();
        setup.startTurn = rules().lastTurn;
        lab::Exhibition shown(content(), {setup}, {{.enemiesByHand = true}, {.versus = true}});
        const battle::Observation before = shown.fight().observation();
        const std::size_t beats = shown.fight().beats().size();
        QCOMPARE(shown.fight().picking(), battle::Side::Enemies);
        pickForAll(shown, "guard");
        QCOMPARE(shown.fight().choosing()->seen, before);
        QCOMPARE(shown.fight().choosing()->intents, battle::Picks{});
        QCOMPARE(shown.fight().beats().size(), beats);
        pickForAll(shown, "guard");
        QCOMPARE(shown.fight().beats().back().entry.as<battle::event::Ended>()->how,
                 battle::Ending::OutOfTurns);
        QVERIFY(lab::reenact(rules(), shown.fight().record()).complete);
    }

    void versusRoundsAndKillsAlikeOnBothSides()
    {
        const std::string stats =
            "hp = 100\nap = 100\nattack = 13\ndefense = 13\nmoves = ['swipe']\n";
        const battle::Scenario scenario = test::scenarioFrom(
            "[[party]]\nid = 'a'\nspeed = 1\n" + stats + "[[enemies]]\nid = 'x'\nspeed = 2\n"
            + stats + "statuses = ['at_risk']\nstart_hp = 15\n[[enemies]]\nid = 'y'\nspeed = 1\n"
            + stats + "[[turns]]\na = 'swipe x'\nx = 'swipe a'\n[[turns]]\na = 'swipe x'");
        campaign::Record record = lab::recordOf(scenario, 2);
        record.deeds[0] = record.deeds[2] = campaign::deed::Begin{{.versus = true}};
        const lab::Reenactment run = lab::reenact(rules(), record);
        QCOMPARE(run.turns[0].board.entities[0].hp, 100 - 14);
        QCOMPARE(run.turns[0].board.entities[1].hp, 15 - 14);
        QCOMPARE(run.result, battle::Result::Victory);
    }
};

RATKING_TEST(ExhibitionTest)
#include "exhibition_test.moc"
