#include "core/battle/forecast.h"
#include "core/battle/stats.h"
#include "tests/support/shipped.h"
#include "tests/support/sparring.h"
#include "tests/support/suite.h"

using namespace ratking;
using namespace ratking::battle;
using test::enemy;
using test::member;
using test::Sparring;

/// Playing a part, safety in numbers, taking a turn back, and answering the expected.
class BossRulesTest : public QObject {
    Q_OBJECT

private slots:
    void itPlaysWhoeverDealtMostAndHasOnlyTheOrbsItHasSeen()
    {
        Sparring fight(member("a", "moves = ['swipe']")
                       + member("b", "attack = 150\nspeed = 7\nmoves = ['ember', 'eel', 'mop']")
                       + enemy("x", "hp = 4000\npassives = ['in_the_wings']"));
        fight.play("a swipe x, b ember x");
        QCOMPARE(fight["x"].part->model, fight.slot("b"));
        QCOMPARE(statOf(rules(), fight["x"], Stat::Speed), Fraction(7));
        QVERIFY(has(fight["x"], "ember") && !has(fight["x"], "eel") && !has(fight["x"], "swipe"));
        fight.play("b eel x, x ember a");
        QCOMPARE(fight["a"].hp, 400 - 157); // 0.7 x 150 x 150 / 100
        QVERIFY(has(fight["x"], "eel") && !has(fight["x"], "mop"));
    }

    void aNewPartGoesByWhatHasBeenDoneSinceAndTheLastPhaseDropsIt()
    {
        Sparring fight(member("a", "moves = ['swipe']") + member("b", "moves = ['ember']")
                       + enemy("x", "hp = 500\npassives = ['in_the_wings']"));
        fight.play("a swipe x, b ember x");
        fight.play("b ember x");
        QCOMPARE(fight["x"].phase, 2);
        QCOMPARE(fight["x"].part->model, fight.slot("b"));
        QVERIFY(has(fight["x"], "ember") && !has(fight["x"], "swipe"));
        fight.play("a swipe x, b ember x");
        QCOMPARE(fight["x"].phase, 3);
        QVERIFY(!fight["x"].part && !has(fight["x"], "ember"));
    }

    void eachAllyWhoIsUpSoftensAHit()
    {
        Sparring fight(member("a", "moves = ['swipe']") + enemy("x", "passives = ['no_middle']")
                       + enemy("y", "start_hp = 1") + enemy("z"));
        fight.play("a swipe x");
        QCOMPARE(fight["x"].hp, 400 - 71); // 110 x 0.8 x 0.8
        fight.play("a swipe y");
        fight.play("a swipe x");
        QCOMPARE(fight["x"].hp, 400 - 71 - 88);
    }

    void onlyABadTurnIsTakenBackAndOnlySoOften()
    {
        Sparring fight(member("a", "moves = ['swipe', 'ember']") + member("b")
                       + enemy("x", "passives = ['india_rubber']"));
        fight.play("a ember x");
        QCOMPARE(fight["x"].hp, 330);
        for (int use = 0; use < *rules()[passive("india_rubber")].uses; ++use) {
            fight.play("a swipe x, b lower_attack x");
            QCOMPARE(fight["x"].hp, 330);
            QCOMPARE(fight["x"].wounds, 70);
            QCOMPARE(fight["x"].levels[Stat::Attack], 0);
        }
        QVERIFY(fight["x"].passives.empty());
        fight.play("a swipe x");
        QCOMPARE(fight["x"].hp, 220);
    }

    void aFoeLosesItsGainsAndKeepsItsLosses()
    {
        Sparring fight(member("a", "moves = ['swipe']")
                       + member("b", "start_hp = 100\nmoves = ['strong_tea']") + member("c")
                       + enemy("x", "moves = ['swipe']\npassives = ['ink_rubber']"));
        fight.play("a swipe x, b strong_tea b, c raise_attack c, x swipe a");
        QCOMPARE(fight["x"].hp, 400);
        QCOMPARE(fight["a"].hp, 290);
        QCOMPARE(fight["b"].hp, 100);
        QCOMPARE(fight["c"].levels[Stat::Attack], 0);
    }

    void timeLoopPutsTheHurtBackAndGivesNoUseBack()
    {
        Sparring fight("start_turn = 6\n" + member("a", "moves = ['swipe']")
                       + member("b", "moves = ['time_loop']")
                       + enemy("x", "passives = ['india_rubber']"));
        fight.play("a swipe x, b time_loop x");
        QCOMPARE(fight["x"].hp, 400);
        fight.play("b time_loop x");
        QCOMPARE(fight["x"].hp, 290);
        QCOMPARE(fight["x"].passives[0].used, 1);
    }

    void theExpectedIsAnsweredAndTheForecastSaysSo()
    {
        const Sparring opening(member("a", "moves = ['swipe']") + member("b", "moves = ['ember']")
                               + enemy("x", "passives = ['only_watching', 'an_answer_ready']"));
        const auto [a, b, x] = std::array{Slot{0}, Slot{1}, Slot{2}};
        Battle battle(rules(), opening.board(), Luck::never());
        battle.beginTurn();
        battle.intervene(x, effect::Reveal{});
        battle.expect(a, move("swipe"));
        battle.expect(b, move("swipe"));
        battle.expect(b, move("ember")); // One more than it can hold in mind.
        Picks picks;
        picks[a] = {move("swipe"), x};
        picks[b] = {move("ember"), x};
        const Board foreseen = boardAfter({rules(), battle.board(), Side::Party}, picks);
        battle.resolveTurn(picks);
        QCOMPARE(battle.board()[x].hp, 400 - 28 - 70);
        QCOMPARE(battle.board()[a].hp, 360);
        QCOMPARE(battle.board()[b].hp, 400);
        for (const Slot slot : {a, b, x})
            QCOMPARE(foreseen[slot].hp, battle.board()[slot].hp);
    }

    void aNamedEnemyAtRiskIsOnlyKnockedDown()
    {
        Sparring fight(member("a", "moves = ['swipe']")
                       + enemy("x", "named = true\nstart_hp = 1\nstatuses = ['at_risk']"));
        fight.play("a swipe x");
        QCOMPARE(fight["x"].life, Life::Down);
    }

private:
    static const Rulebook& rules() { return test::shipped().rules; }
    static MoveId move(const char* id) { return *rules().findMove(id); }
    static PassiveId passive(const char* id) { return *rules().findPassive(id); }
    static bool has(const Entity& entity, const char* id)
    {
        return entity.orbFor(move(id)) != nullptr;
    }
};

RATKING_TEST(BossRulesTest)
#include "boss_rules_test.moc"
