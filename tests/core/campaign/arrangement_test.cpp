#include "core/campaign/loadout.h"
#include "core/campaign/party.h"
#include "core/campaign/save.h"
#include "core/lab/scenes.h"
#include "tests/core/campaign/playing.h"
#include "tests/support/edited.h"
#include "tests/support/shipped.h"
#include "tests/support/suite.h"

using namespace ratking;
using namespace ratking::campaign;
using battle::Difficulty;
using Ids = std::vector<std::string>;

class ArrangementTest : public QObject {
    Q_OBJECT

private slots:
    void anOrbTakesItsSpentStacksAlong()
    {
        State state = test::gameAt("room:hall", Difficulty::Intended)->state();
        state.companion("odile")->orbs[0] = {"chain_lightning", 2};
        Playthrough game(test::shipped(), state);
        QVERIFY(!game.apply(SwapKit{Kit::Orb, {"odile", 0}, {"", 0}}).refusal);
        QVERIFY(!game.apply(SwapKit{Kit::Orb, {"wren", 0}, {"", 0}}).refusal);
        QCOMPARE(game.state().companion("wren")->orbs[0], (HeldOrb{"chain_lightning", 2}));
        QCOMPARE(game.state().spareOrbs, (std::vector<HeldOrb>{{"swipe"}}));
    }

    void whatDoesNotFitIsRefusedAndChangesNothing()
    {
        State state = lab::stockedState(m_five, Difficulty::Easy);
        const std::string held = state.companion("wren")->orbs[0].move;
        state.spareOrbs.front() = {held};
        const std::vector<std::pair<Arrangement, Misfit>> cases{
            {SwapKit{Kit::Orb, {"", 0}, {"wren", 1}}, Misfit::AlreadyHeld},
            {SwapKit{Kit::Orb, {"", 1}, {"wren", 4}}, Misfit::NoSuchThing},
            {SwapKit{Kit::Gear, {"", 1}, {"wren", 2}}, Misfit::NoSuchThing},
            {SwapKit{Kit::Orb, {"", -1}, {"wren", 0}}, Misfit::NoSuchThing},
            {SwapKit{Kit::Orb, {"tam", 0}, {"wren", 0}}, Misfit::NoSuchThing},
            {SwapBench{"wren", "odile"}, Misfit::NeedsOneOfEach},
            {KeepLoadout{"  "}, Misfit::BadName},
            {KeepLoadout{"two\nlines"}, Misfit::BadName},
            {WearLoadout{"none"}, Misfit::NoSuchThing}};
        const State before = state;
        for (const auto& [arrangement, misfit] : cases) {
            QCOMPARE(arrange(state, m_five, arrangement), misfit);
            QVERIFY(state == before);
        }
        QVERIFY(!arrange(state, m_five, SwapKit{Kit::Orb, {"", 1}, {"pell", 4}}));
    }

    void fourFightWithTheirGearAndTheFifthWaits()
    {
        State state = lab::stockedState(m_five, Difficulty::Easy);
        QVERIFY(state.companion("sable")->benched);
        QVERIFY(!arrange(state, m_five, SwapBench{"odile", "sable"}));
        state.agenda = {{Task::Kind::Fight, "drive_rats"}};
        Playthrough game(m_five, state);
        Ids fighters;
        for (const battle::Role& role : game.fight()->roles())
            fighters.push_back(role.id);
        QCOMPARE(fighters, (Ids{"wren", "bram", "pell", "sable", "thread_rat", "thread_rat"}));
        const battle::Observation seen = game.fight()->observation();
        for (const std::string& gear : state.companion("wren")->gear)
            QVERIFY(
                find(seen.estimate()[battle::Slot{0}].passives, *m_five.rules.findPassive(gear)));
        QCOMPARE(game.apply(SwapBench{"odile", "sable"}).refusal, Refusal::NotNow);
    }

    void noShufflingLosesAnythingAndALoadoutPutsItAllBack()
    {
        State state = lab::stockedState(m_five, Difficulty::Easy);
        const State before = state;
        QVERIFY(!arrange(state, m_five, KeepLoadout{"first"}));
        const Ids holders{"", "wren", "odile", "bram", "pell", "sable"};
        Dice dice(1);
        const auto pocket = [&] {
            return Pocket{holders[dice.below(6)], static_cast<int>(dice.below(7))};
        };
        for (int i = 0; i < 2000; ++i) {
            arrange(state, m_five, SwapKit{i % 2 == 0 ? Kit::Orb : Kit::Gear, pocket(), pocket()});
            arrange(state, m_five, SwapBench{pocket().member, pocket().member});
            QCOMPARE(std::ranges::count(state.party, true, &Companion::benched), 1);
        }
        QVERIFY(loadoutOf(state) != loadoutOf(before));
        QVERIFY(!arrange(state, m_five, WearLoadout{"first"}));
        QVERIFY(state.party == before.party);
        QVERIFY(std::ranges::is_permutation(state.spareOrbs, before.spareOrbs));
        QVERIFY(std::ranges::is_permutation(state.spareGear, before.spareGear));
    }

    void anOldLoadoutPassesOverWhatIsGoneAndTakesFromNewcomers()
    {
        State state = Playthrough::newGame(m_five, 1, Difficulty::Easy);
        state.loadouts["old"] = {{"wren", {{"lit_matches", "ember", "ember"}, {"hatpin"}}}};
        join(state, m_five, "odile");
        QVERIFY(!arrange(state, m_five, WearLoadout{"old"}));
        QCOMPARE(loadoutOf(state),
                 (Loadout{{"wren", {{"ember"}}}, {"odile", {{"chain_lightning"}}}}));
    }

    void aSaveKeepsItAllEvenInTheMiddleOfAScene()
    {
        State state = lab::stockedState(m_five, Difficulty::Easy);
        state.agenda = {{Task::Kind::Talk, "PorterBefore"}};
        Playthrough game(m_five, state);
        for (const Arrangement& arrangement : std::vector<Arrangement>{
                 KeepLoadout{" <b>Ünd</b> \"%1\" & 2 "}, SwapKit{Kit::Gear, {"", 3}, {"bram", 1}},
                 SwapKit{Kit::Orb, {"wren", 0}, {"", 99}}, SwapBench{"sable", "wren"},
                 KeepLoadout{"b"}, KeepLoadout{"c"}, WearLoadout{"b"}, ForgetLoadout{"c"}})
            QVERIFY(!game.apply(arrangement).refusal);
        QVERIFY(test::reloaded(game)->state() == game.state());
        QVERIFY(test::playUntil(game, Activity::Exploring));
        QVERIFY(test::reloaded(game)->state() == game.state());
    }

    void thePlannerUnpacksTheBagAtARestAndMashDoesNot()
    {
        State state = test::gameAt("room:cloakroom", Difficulty::Intended)->state();
        wear(state, test::shipped(), {{"wren", {}}, {"odile", {}}});
        state.agenda = {{Task::Kind::Rest}};
        for (const lab::BotKind bot : {lab::BotKind::Planner, lab::BotKind::Mash}) {
            Playthrough game(test::shipped(), state);
            QVERIFY(test::playUntil(game, Activity::Fighting, bot));
            for (const Companion& companion : game.state().party)
                QCOMPARE(companion.orbs.empty(), bot == lab::BotKind::Mash);
        }
    }

    void scriptsGiveGearAndTakeOrbs()
    {
        const content::Content content = test::Edited()
                                             .open("<<give_gear hatpin wren>>\n<<give_gear hatpin "
                                                   "wren>>\n<<take_orb ember>>\n<<take_orb swipe>>")
                                             .load();
        const test::Game game = test::newGame(content);
        for (const auto kind :
             {Notice::Kind::GearGiven, Notice::Kind::GearStowed, Notice::Kind::OrbTaken}) {
            QCOMPARE(std::get<Notice>(game->conversation()->said.back()).kind, kind);
            game->apply(Advance{});
        }
        QCOMPARE(loadoutOf(game->state()), (Loadout{{"wren", {{}, {"hatpin"}}}}));
        QCOMPARE(game->state().spareGear, Ids{"hatpin"});
    }

private:
    const content::Content& m_five = test::shipped();
};

RATKING_TEST(ArrangementTest)
#include "arrangement_test.moc"
