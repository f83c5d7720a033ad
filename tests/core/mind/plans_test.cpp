#include "core/lab/simulation.h"
#include "tests/core/mind/watching.h"
#include "tests/support/edited.h"

using namespace ratking;
using namespace ratking::battle;
using mind::Scheme;
using test::enemy;
using test::member;
using test::Watching;

class PlansTest : public QObject {
    Q_OBJECT

private slots:
    void itPrimesAndThenDetonates()
    {
        Watching battle(member("a") + member("b") + member("c")
                        + enemy("x", "moves = ['shovel']\nspeed = 50")
                        + enemy("y", "moves = ['stamp']\nspeed = 60"));
        const auto onOneTarget = [&](const mind::Plan& plan) {
            return plan.picks[Slot{3}]->target == plan.picks[Slot{4}]->target;
        };
        QVERIFY(percentUsing(battle, "y", Scheme::PrimeThenDetonate) > 40);
        QVERIFY(battle.percentWhere(onOneTarget) > 90);
        battle.latitude.jointPlans = false;
        QVERIFY(battle.percentWhere(onOneTarget) < 50);
    }

    void aDetonatorWhoIsTooFastWaitsForTheNextTurn()
    {
        Watching battle(member("a") + member("b") + enemy("x", "moves = ['shovel']\nspeed = 60")
                        + enemy("y", "moves = ['stamp']\nspeed = 50"));
        QCOMPARE(percentUsing(battle, "x", Scheme::PrimeThenDetonate), 0);
        QVERIFY(percentUsing(battle, "y", Scheme::PrimeThenDetonate) > 20);
        battle.play("y stamp b");
        QCOMPARE(battle.percentPicking("x shovel b"), 100);
    }

    void itChargesAndProtects()
    {
        Watching battle(member("a", "moves = ['ring_and_run']\nspeed = 10\nattack = 40")
                        + enemy("x", "moves = ['special_delivery']")
                        + enemy("y", "moves = ['behind_me']\nspeed = 120"));
        battle.play("a ring_and_run x", 6);
        const int together = battle.percentWhere([&](const mind::Plan& plan) {
            return plan.schemes[battle.match.slot("x")] == Scheme::ChargeAndProtect
                   && battle.wordsFor(plan.picks, "x") == "x special_delivery a"
                   && battle.wordsFor(plan.picks, "y") == "y behind_me x";
        });
        QVERIFY(together > 70);

        battle.play("a ring_and_run x, x special_delivery a, y behind_me x");
        QCOMPARE(battle.percentPicking("x special_delivery a"), 100);
    }

    void itOverwritesThePartysPrime()
    {
        Watching battle(
            member("a", "moves = ['stamp', 'shovel']") + enemy("x", "hp = 4000")
            + enemy("y", "moves = ['wake_up_slap', 'swipe']\nspeed = 120\nattack = 50\nhp = 4000"));
        for (int round = 0; round < 4; ++round) {
            battle.play("a stamp x");
            battle.play("a shovel x");
        }
        QCOMPARE(battle.percentPicking("y wake_up_slap x"), 0);
        battle.play("a stamp x");
        QVERIFY(percentUsing(battle, "y", Scheme::OverwritePrime) > 60);
        QVERIFY(battle.percentPicking("y wake_up_slap x") > 60);
    }

    void itLinksInBetweenACombo_data()
    {
        QTest::addColumn<int>("speed");
        QTest::addColumn<QString>("link");
        QTest::newRow("slower: after the primer") << 10 << "y link a";
        QTest::newRow("faster: before the detonator") << 200 << "y link b";
    }

    void itLinksInBetweenACombo()
    {
        QFETCH(int, speed);
        QFETCH(QString, link);
        Watching battle(member("a", "moves = ['stamp']\nspeed = 120")
                        + member("b", "moves = ['shovel']\nspeed = 110")
                        + enemy("x", "hp = 9000\nboss = true")
                        + enemy("y", "moves = ['wake_up_slap']\nspeed = " + std::to_string(speed)));
        battle.play("a stamp x, b shovel x", 8);
        QVERIFY(percentUsing(battle, "y", Scheme::LinkBetween) > 60);
        QVERIFY(battle.percentPicking(link) > 60);

        battle.play("a stamp x, b shovel x, " + link);
        QVERIFY(battle.percentPicking("y wake_up_slap x") > 80);
        battle.play("a stamp x, b shovel x, y wake_up_slap x");
        QCOMPARE(battle.match.movers(), "a y b");
    }

    void itBlocksAPredictedHeal()
    {
        // Four swipes take what one cup of tea gives back. With 1 AP, every cost rounds to 0.
        Watching battle(member("a", "moves = ['strong_tea', 'swipe']\nap = 1")
                        + member("b", "hp = 800\nstart_hp = 600")
                        + enemy("x", "moves = ['swipe', 'kitchens_closed']\nspeed = 120\nattack = "
                                     "74\nhp = 4000\nap = 1"));
        const int unforeseen = battle.percentPicking("x kitchens_closed b");
        for (int round = 0; round < 4; ++round) {
            battle.play("a swipe x, x swipe b", 4);
            battle.play("a strong_tea b");
        }
        battle.play("a swipe x, x swipe b", 4);
        QVERIFY(percentUsing(battle, "x", Scheme::BlockHeal) > 60);
        QVERIFY(battle.percentPicking("x kitchens_closed b") > unforeseen + 40);
    }

    void itRevives()
    {
        Watching battle(member("a", "moves = ['swipe']") + enemy("x", "start_hp = 1")
                        + enemy("y", "moves = ['swipe']\nspeed = 50"));
        battle.play("a swipe x");
        QVERIFY(percentUsing(battle, "y", Scheme::Revive) > 70);
        battle.latitude.jointPlans = false;
        QCOMPARE(battle.percentPicking("y help_up"), 0);
    }

    void itFleesAfterLosingThreeQuartersToOneHit()
    {
        // Swipe deals 110.
        const auto fleeing = [](const std::string& hp, int hits) {
            Watching battle(member("a", "moves = ['swipe']")
                            + enemy("x", "moves = ['swipe', 'clock_off']\nspeed = 120\n" + hp)
                            + enemy("y"));
            battle.play("a swipe x", hits);
            battle.play("a guard", 3);
            return battle.percentPicking("x clock_off");
        };
        QVERIFY(fleeing("hp = 146", 1) > 60);
        QCOMPARE(fleeing("hp = 147", 1), 0);
        QCOMPARE(fleeing("hp = 250", 2), 0);
    }

    void aFinishingBlowIsAnnouncedAndNeverSprung()
    {
        Watching battle(member("a") + member("b", "start_hp = 1")
                        + enemy("x", "moves = ['swipe']"));
        battle.play("x swipe b");
        const auto announced = [&](const mind::Plan& plan) {
            return battle.wordsFor(plan.announcements, "x") == "x swipe b";
        };
        QCOMPARE(battle.percentWhere(announced), 0);
        battle.temperaments[battle.match.slot("x")].finishes = true;
        QCOMPARE(battle.percentWhere(announced), 100);
        QCOMPARE(battle.percentPicking("x swipe b"), 0);
    }

    void eachPhaseHasItsOwnRoutine()
    {
        const content::Content content = test::Edited()
                                             .write("enemies/test.toml", R"(
[overseer]
name = "Overseer"
puppet = "clerk"
hp = 1
ap = 1
attack = 1
defense = 1
speed = 1
moves = ["stamp", "gnaw", "swipe", "ember"]
routine = ["stamp", "gnaw"]
later_routines = [["swipe", "ember", "ember"]]
)")
                                             .load();
        Watching battle(member("a", "moves = ['swipe']\nhp = 4000")
                        + enemy("x", "moves = ['stamp', 'gnaw', 'swipe', 'ember']\nboss = true\n"
                                     "passives = ['regular_hours']"));
        battle.temperaments[Slot{1}] = content.enemies.at("overseer").temperament;
        QStringList made;
        for (const char* pick :
             {"a guard", "a swipe x", "a swipe x", "a guard", "a guard", "a guard", "a guard"}) {
            made << battle.wordsFor(battle.plan(1).picks, "x").section(' ', 1, 1);
            battle.play(pick);
        }
        QCOMPARE(made.join(' '), "stamp gnaw stamp swipe ember ember swipe");
    }

    void itPlaysWhoeverItSummonsOrCharms()
    {
        campaign::Fight fight(
            test::shipped().rules,
            campaign::Lineup::of(test::scenarioFrom(
                member("a", "moves = ['swipe']") + member("b", "moves = ['swipe']")
                + enemy("x", "moves = ['tug_the_thread', 'usual_table']")
                + "[[turns]]\nx = 'tug_the_thread'\n[[turns]]\nx = 'usual_table b'\n")),
            {.intentsShown = true});
        for (int turn = 0; turn < 2; ++turn) {
            Picks picks;
            picks[Slot{0}] = picks[Slot{1}] = Pick{*test::shipped().rules.findMove("guard")};
            lab::enterPicks(fight, picks);
            fight.proceed();
        }
        QCOMPARE(fight.roles().at(3).id, "thread_rat");
        QVERIFY(fight.intents()[Slot{3}]);
        QVERIFY(fight.intents()[Slot{1}]->target == Slot{0});
    }

private:
    static int percentUsing(const Watching& battle, const QString& who, Scheme scheme)
    {
        return battle.percentWhere(
            [&](const mind::Plan& plan) { return plan.schemes[battle.match.slot(who)] == scheme; });
    }
};

RATKING_TEST(PlansTest)
#include "plans_test.moc"
