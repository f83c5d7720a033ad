#include "tests/support/shipped.h"
#include "tests/support/sparring.h"
#include "tests/support/suite.h"
#include "tests/ui/battle/bout.h"
#include "ui/battle/count_panel.h"
#include "ui/battle/forecast_panel.h"

#include <QAbstractItemView>
#include <QMouseEvent>

using namespace ratking;
using battle::Slot;
using test::Bout;

class CountPanelTest : public QObject {
    Q_OBJECT

private slots:
    void keysClicksAndHotkeysCostTheSame()
    {
        Bout keys(waiter());
        keys.press({Qt::Key_Down, Qt::Key_Down, Qt::Key_E});
        Bout mouse(waiter());
        mouse.clickRow("moves", 2);
        Bout hotkey(waiter());
        hotkey.press({Qt::Key_3});
        for (const Bout* bout : {&keys, &mouse, &hotkey}) {
            QCOMPARE(panelOf(*bout).made(), 3);
            QVERIFY(bout->fight.menu().picks() == keys.fight.menu().picks());
        }
    }

    void hoveringPreviewsAndIsFree()
    {
        Bout bout(waiter());
        QAbstractItemView& moves = bout.list("moves");
        const QPointF over = moves.visualRect(moves.model()->index(1, 0)).center();
        QMouseEvent hover(QEvent::MouseMove, over, over, Qt::NoButton, Qt::NoButton, {});
        QCoreApplication::sendEvent(moves.viewport(), &hover);

        const auto& forecast = bout.view.findChild<ui::ForecastPanel*>()->rows();
        QVERIFY(forecast.at(0).words.plainText().contains("Ember"));
        QCOMPARE(panelOf(bout).caption().plainText(), "This click counts as 2 presses.");
        QCOMPARE(moves.currentIndex().row(), 0);

        bout.press({Qt::Key_Tab, Qt::Key_F, Qt::Key_P, Qt::Key_PageUp, Qt::Key_L, Qt::Key_Down,
                    Qt::Key_Escape});
        QCOMPARE(bout.fight.count()->made, 0);
    }

    void theStrikeIsWarnedOfAndPlayedOut()
    {
        Bout bout(waiter());
        bout.press({Qt::Key_Down, Qt::Key_Up, Qt::Key_Down, Qt::Key_Up});
        QCOMPARE(panelOf(bout).caption().plainText(), "The next press brings a strike on a.");
        bout.press({Qt::Key_E});
        bout.view.advance(0.01);
        QCOMPARE(panelOf(bout).made(), 5);
        bout.press({Qt::Key_E}); // Lost on the playback, and so not counted.
        QVERIFY(bout.watch() > 0.5);
        QCOMPARE(panelOf(bout).made(), 0);
        QVERIFY(bout.log().contains(" x has counted to 5, and catches a choosing."));
        bout.clickFigure(Slot{1});
        QCOMPARE(bout.fight.menu().stage(), battle::Menu::Stage::Review);
    }

    void aClickThatIsCutShortPicksNothing()
    {
        Bout bout(waiter());
        bout.view.setSpeed(ui::BattleSpeed::Instant);
        bout.press({Qt::Key_Down, Qt::Key_Up, Qt::Key_Down, Qt::Key_Up});
        bout.clickRow("moves", 2);
        QCOMPARE(bout.fight.menu().stage(), battle::Menu::Stage::Move);
        QCOMPARE(bout.fight.count()->made, 0);
    }

    void anyOtherBattleShowsNoCount()
    {
        const Bout bout(test::shippedScenario("combo"));
        QVERIFY(panelOf(bout).isHidden());
    }

private:
    static battle::Scenario waiter()
    {
        return test::scenarioFrom(test::member("a", "moves = ['swipe', 'ember']")
                                  + test::enemy("x", "counts_inputs = true\nmoves = ['swipe']"));
    }

    static const ui::CountPanel& panelOf(const Bout& bout)
    {
        return *bout.view.findChild<ui::CountPanel*>();
    }
};

RATKING_TEST(CountPanelTest)
#include "count_panel_test.moc"
