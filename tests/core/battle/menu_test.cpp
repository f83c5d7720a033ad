#include "core/battle/menu.h"
#include "tests/support/shipped.h"
#include "tests/support/sparring.h"
#include "tests/support/suite.h"

using namespace ratking;
using namespace ratking::battle;
using test::enemy;
using test::member;
using test::Sparring;

class MenuTest : public QObject {
    Q_OBJECT

    using Kind = MenuInput::Kind;

private slots:
    void aProspectDoesNotRestOnAGuessAtHiddenAttack()
    {
        // Were x's attack taken to be the party's, its elbow would fell 'a' before b's move.
        const Rulebook& rules = test::shipped().rules;
        const Scenario scenario = test::scenarioFrom(
            test::member("a", "start_hp = 30\nmoves = ['swipe']")
            + test::member("b", "moves = ['cheer_on']") + test::enemy("x", "attack = 5"));
        Battle battle(rules, openingBoard(rules, scenario.setup), Luck::never());
        battle.beginTurn();
        battle.intervene(Slot{2}, effect::Give{*rules.findPassive("elbows_out")});
        Picks picks;
        picks[Slot{0}] = {*rules.findMove("swipe"), Slot{2}};
        picks[Slot{1}] = {*rules.findMove("cheer_on"), Slot{0}};
        QVERIFY(!foresee({rules, battle.board(), Side::Party}, picks, Slot{1}).failure);
    }

    void asksInTheComingOrderAndTakesPicksBack()
    {
        const Sparring fight(member("a", "speed = 50") + member("b") + enemy("x"));
        Menu menu = menuFor(fight);
        QCOMPARE(menu.actor(), fight.slot("b"));
        QVERIFY(!menu.apply({Kind::Cancel}));
        QVERIFY(menu.apply({Kind::Confirm}) && menu.apply({Kind::Confirm}));
        QCOMPARE(menu.stage(), Menu::Stage::Review);

        QVERIFY(menu.apply({Kind::Revisit, 1}));
        QCOMPARE(menu.actor(), fight.slot("b"));
        QVERIFY(!menu.picks()[fight.slot("b")] && menu.picks()[fight.slot("a")]);
        QVERIFY(menu.apply({Kind::Confirm}) && menu.apply({Kind::Confirm}));
        QCOMPARE(menu.stage(), Menu::Stage::Confirmed);
        QVERIFY(!menu.apply({Kind::Cancel}));
    }

    void refusesWhatIsForbiddenAndOnlyWarnsOfWhatWouldFail()
    {
        Menu menu = menuFor(
            Sparring(member("a", "start_ap = 0\nmoves = ['swipe', 'quick_save']") + enemy("x")));
        QCOMPARE(menu.moves()[0].refusal, Hindrance::NoAp);
        QVERIFY(!menu.apply({Kind::Confirm}));
        QCOMPARE(menu.moves()[1].prospect.failure, Hindrance::TooEarly);
        QVERIFY(menu.apply({Kind::Next}) && menu.apply({Kind::Confirm}));
    }

    void seesAPrimeThatAnEarlierPickWillLeave()
    {
        const Sparring fight(member("a", "moves = ['chain_lightning']")
                             + member("b", "speed = 1\nmoves = ['lit_matches']")
                             + enemy("x", "hp = 1") + enemy("y", "hp = 1"));
        Menu menu = menuFor(fight);
        QVERIFY(menu.apply({Kind::Confirm}) && menu.apply({Kind::Next})
                && menu.apply({Kind::Confirm}));
        // That the lightning would in truth knock y down is hidden.
        const Slots& detonates = menu.moves()[0].prospect.detonates;
        QCOMPARE(detonates.size(), 1);
        QCOMPARE(detonates[0], fight.slot("y"));
    }

    void aimsFirstAtAnEnemyWhoIsUp()
    {
        Sparring fight(member("a", "moves = ['wake_up_slap']") + member("b")
                       + enemy("x", "start_hp = 1") + enemy("y"));
        fight.play("a wake_up_slap x");
        const Menu menu = menuFor(fight);
        QCOMPARE(menu.targets()[menu.targetCursor()].target, fight.slot("y"));
    }

    void refusesRowsThatAreNotThere()
    {
        Menu menu = menuFor(Sparring(member("a") + enemy("x")));
        for (const int index : {-1, 3, 200}) {
            QVERIFY(!menu.apply({Kind::Point, index}));
            QVERIFY(!menu.apply({Kind::Revisit, index}));
        }
    }

private:
    static Menu menuFor(const Sparring& fight)
    {
        Battle battle(test::shipped().rules, fight.board(), Luck::never());
        battle.beginTurn();
        return Menu({battle.rules(), battle.board(), Side::Party});
    }
};

RATKING_TEST(MenuTest)
#include "menu_test.moc"
