#include "tests/support/edited.h"
#include "tests/ui/window/sitting.h"
#include "ui/duel/ability_shelf.h"
#include "ui/window/duel_play.h"

#include <QAbstractButton>
#include <QTreeView>
#include <QWindow>

namespace ratking::test {

/// The duel screen in the real window. Its frames are stopped, and time passes only in wait().
class Duelling : public Sitting {
public:
    using Sitting::Sitting;

    ui::DuelView& view() const { return *window.findChild<ui::DuelView*>(); }
    const duel::Match& match()
    {
        const auto* play = qobject_cast<ui::DuelPlay*>(window.director().play());
        return play ? play->match() : *game().match();
    }
    const duel::Duel& duel() { return match().duel(); }
    bool isCasting() { return duel().castOf(battle::Side::Party).has_value(); }
    int lostBy(int slot)
    {
        const battle::Entity& entity = duel().board().entities[slot];
        return entity.base.hp - entity.hp;
    }

    /// In two frames, as it takes a second one for a key to count as released.
    void wait(qreal seconds) const
    {
        view().advance(seconds);
        view().advance(0);
    }
    void hold(Qt::Key key) const { QTest::keyPress(window.windowHandle(), key); }
    void release(Qt::Key key) const
    {
        QTest::keyRelease(window.windowHandle(), key);
        wait(0.05);
    }
    void holdFor(Qt::Key key, qreal seconds) const
    {
        hold(key);
        wait(seconds);
        release(key);
    }
    void holdButtonFor(const QString& name, qreal seconds) const
    {
        const auto* button = view().findChild<QWidget*>(name);
        const QPoint at = button->mapTo(&window, button->rect().center());
        QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, at);
        wait(seconds);
        QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {}, at);
    }

    /// Opens the lesson, whose rivals stand still at first.
    void spar()
    {
        window.director().jumpTo("duel-lesson");
        stopFrames();
    }
    void stopFrames() const { view().findChild<ui::FrameTimer*>()->blockSignals(true); }
};

class DuelTest : public QObject {
    Q_OBJECT

private slots:
    void theLessonIsPlayedThroughByKeys()
    {
        const QTemporaryDir data;
        Duelling sitting(data);
        sitting.choose({"duel"});
        QCOMPARE(sitting.rowIds().join(' '), "sparring_partners housemaids groundsmen night_shift");
        sitting.choose({"sparring_partners"});
        sitting.stopFrames();
        QCOMPARE(sitting.music, "duel");

        sitting.press(Qt::Key_Right);
        sitting.holdFor(Qt::Key_2, 2);
        sitting.holdFor(Qt::Key_3, 1);
        sitting.press(Qt::Key_1);
        sitting.holdFor(Qt::Key_3, 4);
        QCOMPARE(sitting.match().exercise(), 4U);
        QCOMPARE(sitting.lostBy(0) + sitting.lostBy(2), 0);

        sitting.wait(8);
        while (!sitting.duel().castOf(battle::Side::Enemies))
            sitting.wait(0.1);
        sitting.press(Qt::Key_Tab);
        sitting.press(Qt::Key_5);
        sitting.press(Qt::Key_Up);
        sitting.holdFor(Qt::Key_4, 4);
        QCOMPARE(sitting.match().exercise(), 6U);

        sitting.press(Qt::Key_Down);
        for (int blows = 0; blows < 30 && !sitting.duel().verdict(); ++blows) {
            sitting.holdFor(Qt::Key_3, 3);
            sitting.wait(3);
        }
        QCOMPARE(sitting.duel().verdict(), duel::Verdict::Won);
        QVERIFY(sitting.sounds.contains("victory"));
        sitting.press(Qt::Key_Return);
        sitting.choose({"rivals"});
        QCOMPARE(sitting.front(), "duel-menu");
    }

    void theMouseAloneAssignsAimsCastsAndConcedes()
    {
        const QTemporaryDir data;
        Duelling sitting(data);
        sitting.window.director().jumpTo("duel-abilities");
        sitting.stopFrames();
        const duel::Rules& rules = shipped().duels;
        const auto* shelf = sitting.view().findChild<ui::AbilityShelf*>();
        sitting.clickButton("ability4");
        sitting.click(*shelf, shelf->pixelOf(*rules.book.findMove("haymaker")));
        QCOMPARE(abilityIdsOf(rules, sitting.match().party())[4], "haymaker");
        sitting.clickButton("beginButton");

        sitting.clickButton("card8");
        sitting.holdButtonFor("ability4", 1);
        QVERIFY(!sitting.isCasting());
        QCOMPARE(sitting.lostBy(8), 0);
        sitting.holdButtonFor("ability4", 2.5);
        QVERIFY(sitting.lostBy(8) > 0);

        sitting.clickButton("concedeButton");
        QVERIFY(!sitting.duel().verdict());
        sitting.clickButton("concedeButton");
        QCOMPARE(sitting.duel().verdict(), duel::Verdict::Lost);
        sitting.clickButton("goOnButton");
        sitting.clickRow(sitting.rows(), sitting.row("retry").row());
        QCOMPARE(sitting.match().phase(), duel::Match::Phase::Assigning);
        QCOMPARE(abilityIdsOf(rules, sitting.match().party())[4], "haymaker");
    }

    void holdingOnDoesNotCastAgain()
    {
        const QTemporaryDir data;
        Duelling sitting(data);
        sitting.spar();
        sitting.hold(Qt::Key_3);
        for (int second = 0; second < 20; ++second) {
            sitting.wait(1);
            // A repeat of the held key that is not marked as one, with a slow frame in it.
            QTest::keyRelease(sitting.window.windowHandle(), Qt::Key_3);
            sitting.view().advance(0.1);
            sitting.hold(Qt::Key_3);
        }
        QCOMPARE(sitting.lostBy(5), 100);
    }

    void pressAndPressTakesThePlaceOfHolding()
    {
        const QTemporaryDir data;
        Duelling(data).choose({"settings", "casting"});
        Duelling sitting(data);
        sitting.spar();
        sitting.press(Qt::Key_3);
        sitting.wait(1);
        QVERIFY(sitting.isCasting());
        sitting.press(Qt::Key_3);
        QVERIFY(!sitting.isCasting());
        sitting.wait(0.5);
        sitting.press(Qt::Key_3);
        sitting.wait(2.5);
        QCOMPARE(sitting.lostBy(5), 100);
    }

    void timeSlowsAndStops()
    {
        const QTemporaryDir data;
        Duelling sitting(data);
        sitting.spar();
        const auto ticksInTwoSeconds = [&sitting] {
            const battle::Ticks before = sitting.duel().now();
            sitting.wait(2);
            return sitting.duel().now() - before;
        };
        for (const int ticks : {20, 10, 5}) {
            QCOMPARE(ticksInTwoSeconds(), ticks);
            sitting.press(Qt::Key_F);
        }
        sitting.press(Qt::Key_Space);
        QCOMPARE(ticksInTwoSeconds(), 0);
        QVERIFY(!sitting.view().findChild<ui::FrameTimer*>()->isActive());
        sitting.clickButton("pauseButton");
        QCOMPARE(ticksInTwoSeconds(), 20);

        sitting.hold(Qt::Key_3);
        QWidget other;
        other.show();
        other.activateWindow();
        QTRY_VERIFY(sitting.view().isPaused());
        // The key came up while another window had the keyboard.
        sitting.clickButton("pauseButton");
        QVERIFY(!sitting.isCasting());
    }

    void theLogIsReadWhilePaused()
    {
        const QTemporaryDir data;
        Duelling sitting(data);
        sitting.spar();
        sitting.holdFor(Qt::Key_3, 1);
        sitting.holdFor(Qt::Key_3, 3);
        sitting.press(Qt::Key_L);
        QVERIFY(sitting.view().isPaused());
        const auto* log = sitting.view().findChild<QTreeView*>("logLines");
        QStringList lines;
        for (QModelIndex line = log->model()->index(0, 0); line.isValid();
             line = log->indexBelow(line))
            lines << line.data().toString();
        QCOMPARE(lines,
                 (QStringList{"0:00", "Bram starts casting Haymaker on Mitts.",
                              "Bram lets go of Haymaker.", "Bram starts casting Haymaker on Mitts.",
                              "Bram uses Haymaker on Mitts.", "Mitts takes 100 damage."}));
    }

    void aStoryDuelIsSavedLoadedAndLeft()
    {
        const content::Content content =
            Edited().open("<<duel housemaids>>\nAfterwards. #line:afterwards").load();
        const QTemporaryDir data;
        battle::Board saved;
        {
            Duelling sitting(data, content);
            sitting.choose({"new-game", "go-on", "intended"});
            sitting.press(Qt::Key_Return); // The chapter's card.
            QCOMPARE(sitting.front(), "duel");
            sitting.stopFrames();
            sitting.press(Qt::Key_Down);
            sitting.press(Qt::Key_Return);
            QCOMPARE(abilityIdsOf(content.duels, sitting.match().party())[0], "haymaker");
            sitting.press(Qt::Key_Tab);
            sitting.holdFor(Qt::Key_1, 12);
            saved = sitting.duel().board();
            QVERIFY(sitting.window.close());
        }
        Duelling sitting(data, content);
        sitting.choose({"continue"});
        QCOMPARE(sitting.front(), "duel");
        QVERIFY(sitting.view().isPaused());
        QCOMPARE(sitting.duel().board(), saved);
        sitting.press(Qt::Key_F5);
        sitting.press(Qt::Key_F9);
        QCOMPARE(sitting.window.stage().toast().text(), "Quick save loaded");
        QCOMPARE(sitting.duel().board(), saved);
        for (const Qt::Key key : {Qt::Key_Y, Qt::Key_Y, Qt::Key_Return})
            sitting.press(key);
        QCOMPARE(sitting.game().activity(), campaign::Activity::Talking);
        QVERIFY(sitting.front() != "duel");
    }
};

RATKING_TEST(DuelTest)

} // namespace ratking::test

#include "duel_test.moc"
