#include "tests/support/shipped.h"
#include "tests/support/sparring.h"
#include "tests/support/suite.h"
#include "tests/ui/battle/bout.h"
#include "ui/battle/formation.h"
#include "ui/stage/puppet.h"

#include <QAbstractItemView>
#include <QScrollBar>
#include <QSignalSpy>

using namespace ratking;
using battle::Slot;
using test::Bout;
using test::enemy;
using test::member;

class BattleViewTest : public QObject {
    Q_OBJECT

    using Stage = battle::Menu::Stage;

private slots:
    void keysPickAndTakeBack()
    {
        Bout bout(test::shippedScenario("combo"));
        const QSignalSpy pauses(&bout.view, &ui::Screen::pauseRequested);
        bout.press({Qt::Key_E, Qt::Key_Right, Qt::Key_E});
        QCOMPARE(cardOf(bout, 0).plan->label.plainText(), "Swipe on Clerk");
        bout.press({Qt::Key_Escape});
        QVERIFY(!cardOf(bout, 0).plan);
        QCOMPARE(pauses.size(), 0);
        bout.press({Qt::Key_Escape});
        QCOMPARE(pauses.size(), 1);
    }

    void theSummonedTakeTheStageAndTheCharmedTakeOrders()
    {
        Bout bout(test::scenarioFrom(
            member("a", "moves = ['usual_table', 'pond_life']") + enemy("x", "moves = ['mop']")
            + enemy("y", "moves = ['tug_the_thread']") + enemy("z", "moves = ['clock_off']")
            + "[[turns]]\ny = 'tug_the_thread'\nz = 'clock_off'\n[[turns]]"));
        bout.confirmTurn();
        bout.watch();
        QCOMPARE(cardOf(bout, 5).name, "Thread-rat B");
        QVERIFY(bout.log().join('\n').contains("z is gone."));

        bout.press({Qt::Key_Down, Qt::Key_E});
        bout.clickFigure(Slot{5});
        QCOMPARE(cardOf(bout, 0).plan->label.plainText(), "Pond Life on Thread-rat B");
        QCOMPARE(bout.fight.menu().actor(), Slot{1});
        bout.confirmTurn();
        bout.watch();
        QVERIFY(bout.log().join('\n').contains("x now fights for the enemy."));
    }

    void theMousePlaysATurn()
    {
        Bout bout(test::shippedScenario("combo"));
        bout.clickRow("moves", 2); // Cheer On
        bout.clickRow("party", 1);
        bout.clickRow("moves", 0);
        bout.clickFigure(Slot{3});
        QCOMPARE(bout.fight.menu().stage(), Stage::Review);

        bout.clickRow("party", 0);
        bout.clickRow("moves", 4); // Guard
        bout.clickButton("goButton");
        bout.clickButton("skipButton");
        QVERIFY(bout.log().contains(" Wren uses Guard."));
        QVERIFY(bout.log().contains(" Odile uses Chain Lightning on Clerk."));
        QCOMPARE(bout.presenter().state(), ui::Presenter::State::Choosing);
    }

    void movesSayWhyTheyCannotBePickedOrWouldFail()
    {
        const Bout bout(test::scenarioFrom(
            member("a", "start_ap = 0\nmoves = ['swipe', 'quick_save']") + enemy("x")));
        const auto& moves = bout.presenter().moves().cards();
        QVERIFY(!moves[0].pickable && moves[0].caution.plainText().contains("AP"));
        QVERIFY(moves[1].pickable && moves[1].caution.plainText().contains("6"));
        QCOMPARE(moves[1].stacks->left, 2);
    }

    void aPrimeShowsItsTimeAndLightsUpItsDetonator()
    {
        Bout bout(test::shippedScenario("combo"));
        bout.confirmTurn(); // Odile's first move primes the duster.
        bout.watch();
        QCOMPARE(cardOf(bout, 2).prime->turnsLeft, 1);
        QVERIFY(!bout.presenter().moves().cards()[0].wouldDetonate);
        QVERIFY(bout.presenter().moves().cards()[1].wouldDetonate);
        bout.press({Qt::Key_Down});
        QCOMPARE(cardOf(bout, 2).wouldDetonate, battle::PrimeType::Offense);
        QVERIFY(!cardOf(bout, 3).wouldDetonate);
    }

    void theScreenLagsBehindAndEveryEntryIsSignalled()
    {
        Bout bout(test::shippedScenario("combo"));
        const std::size_t before = bout.fight.beats().size();
        QList<int> played;
        connect(&bout.presenter(), &ui::Presenter::played,
                [&](const battle::Entry& entry) { played << entry.id; });
        bout.confirmTurn();
        QVERIFY(bout.fight.observation().hp(Slot{0})->now < 220);
        QCOMPARE(cardOf(bout, 0).hp->now, 220);
        bout.watch();
        QCOMPARE(cardOf(bout, 0).hp->now, bout.fight.observation().hp(Slot{0})->now);
        QCOMPARE(played.size(), bout.fight.beats().size() - before);
        QVERIFY(std::ranges::is_sorted(played));
    }

    void speedAndSkippingChangeNothingButTheWait()
    {
        QList<qreal> waits;
        QList<QStringList> logs;
        for (int presses = 0; presses <= 4; ++presses) {
            Bout bout(test::shippedScenario("combo"));
            bout.press(QList<Qt::Key>(presses % 4, Qt::Key_F));
            bout.confirmTurn();
            if (presses == 4)
                bout.press({Qt::Key_Tab});
            waits << bout.watch();
            logs << bout.log();
        }
        QCOMPARE(logs.count(logs[0]), 5);
        QVERIFY(qAbs(waits[1] - waits[0] / 2) < 0.1 && qAbs(waits[2] - waits[0] / 4) < 0.1);
        QCOMPARE(waits.mid(3), (QList<qreal>{0, 0}));
    }

    void theLogFollowsOnlyAReaderWhoIsAtItsEnd()
    {
        Bout bout(test::scenarioFrom(member("a", "hp = 9999") + member("b", "hp = 9999")
                                     + enemy("x", "moves = ['swipe']")));
        const auto playTurns = [&](int turns) {
            for (int i = 0; i < turns; ++i) {
                bout.confirmTurn();
                bout.press({Qt::Key_Tab});
            }
            bout.list("log").doItemsLayout();
        };
        const QScrollBar& bar = *bout.list("log").verticalScrollBar();
        playTurns(3);
        QVERIFY(bar.maximum() > 0 && bar.value() == bar.maximum());

        bout.press({Qt::Key_PageUp});
        const int place = bar.value();
        playTurns(2);
        QCOMPARE(bar.value(), place);

        bout.press(QList<Qt::Key>(20, Qt::Key_PageDown));
        QCOMPARE(bar.value(), bar.maximum());
        playTurns(1);
        QCOMPARE(bar.value(), bar.maximum());
    }

    void hiddenNumbersChangeNotOnePixel()
    {
        const auto picture = [](const char* hidden, battle::Difficulty difficulty) {
            Bout bout(test::scenarioFrom(member("a", "moves = ['swipe']") + enemy("x", hidden)),
                      difficulty);
            bout.press({Qt::Key_E});
            return bout.view.grab().toImage();
        };
        using enum battle::Difficulty;
        QVERIFY(picture("hp = 5\ndefense = 1", Intended)
                == picture("hp = 900\nattack = 9", Intended));
        QVERIFY(picture("hp = 5", Easy) != picture("hp = 900", Easy));
    }

    void aFinishedBattleWaitsForThePlayer()
    {
        Bout bout(test::scenarioFrom(member("a", "moves = ['swipe']") + enemy("x", "hp = 1")));
        bout.confirmTurn();
        bout.watch();
        bout.press({Qt::Key_L, Qt::Key_Escape});
        QVERIFY(!bout.left);
        bout.clickButton("goButton");
        QVERIFY(bout.left);
    }

    void everyEnemyOfSixteenCanBeClicked()
    {
        Bout bout(test::shippedScenario("full_house"));
        for (const Slot who : bout.fight.observation().estimate().slotsOf(battle::Side::Enemies)) {
            bout.clickRow("moves", 0);
            bout.clickFigure(who);
            QCOMPARE(bout.fight.menu().picks()[Slot{0}]->target, who);
            bout.clickButton("backButton");
        }
    }

    void noTagCoversAnotherOrLeavesTheField()
    {
        const QStringList kinds{"thread_rat", "night_porter", "stoker"};
        QList<QRectF> enemies;
        while (enemies.size() < 16) {
            enemies << ui::Puppet(kinds[enemies.size() % kinds.size()]).bounds();
            const QList<ui::Mark> marks = ui::formUp({enemies[0]}, enemies).enemies;
            for (const ui::Mark& mark : marks) {
                QVERIFY(QRectF(0, 80, 1280, 432).contains(mark.tag));
                QCOMPARE(std::ranges::count_if(
                             marks,
                             [&](const ui::Mark& other) { return other.tag.intersects(mark.tag); }),
                         1);
            }
        }
    }

    void aGiantKeepsItsSizeInACrowd()
    {
        QList<QRectF> enemies(16, QRectF(-60, -70, 120, 70));
        enemies[2] = {-120, -280, 240, 280};
        const QList<ui::Mark> marks = ui::formUp({enemies[0]}, enemies).enemies;
        QCOMPARE(marks[2].scale, 1.0);
        for (const ui::Mark& mark : marks) {
            QVERIFY(QRectF(0, 80, 1280, 432).contains(mark.tag));
            QVERIFY(&mark == &marks[2] || !mark.tag.intersects(marks[2].body));
        }
    }

private:
    static ui::EntityCard cardOf(const Bout& bout, int slot)
    {
        return bout.presenter().entities().cards()[slot];
    }
};

RATKING_TEST(BattleViewTest)
#include "battle_view_test.moc"
