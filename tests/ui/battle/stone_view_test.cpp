#include "tests/support/shipped.h"
#include "tests/support/sparring.h"
#include "tests/support/suite.h"
#include "tests/ui/battle/bout.h"
#include "ui/battle/dice_tray.h"
#include "ui/battle/forecast_panel.h"
#include "ui/battle/grimoire_view.h"
#include "ui/battle/stone_view.h"

#include <QAbstractItemView>

using namespace ratking;
using test::Bout;

class StoneViewTest : public QObject {
    Q_OBJECT

private slots:
    void keysLayAndCastAndTheGrimoireKeepsIt()
    {
        Bout bout(bearer());
        QVERIFY(stoneOf(bout).isHidden());
        bout.press({Qt::Key_E, Qt::Key_Left, Qt::Key_Left, Qt::Key_E, Qt::Key_2});
        QCOMPARE(stoneOf(bout).inscription().name, "Maw");
        QCOMPARE(stoneOf(bout).inscription().note, "New! 10 AP");
        QVERIFY(stoneOf(bout).inscription().text.plainText().startsWith("All enemies."));
        QVERIFY(bout.view.findChild<ui::ForecastPanel*>()->rows().at(0).words.plainText().contains(
            "Maw"));
        bout.press({Qt::Key_1});
        QCOMPARE(stoneOf(bout).inscription().name, "Twofold Maw");
        bout.press({Qt::Key_Escape, Qt::Key_6, Qt::Key_E});
        bout.watch();
        QVERIFY(bout.log().contains(" a uses Maw."));

        bout.press({Qt::Key_G});
        QVERIFY(bout.view.findChild<ui::GrimoireView*>()->isVisible());
        QCOMPARE(bout.list("spells").model()->rowCount(), 1);
        QCOMPARE(bout.list("spells").currentIndex().data().toString(), "Maw");
        bout.press({Qt::Key_Escape, Qt::Key_E});
        QVERIFY(stoneOf(bout).isVisible());
    }

    void theMouseLaysAWordAndAimsASpell()
    {
        Bout bout(bearer());
        bout.clickRow("moves", 0);
        for (const int die : {0, 1, 2, 3})
            clickTray(bout, die);
        QCOMPARE(stoneOf(bout).inscription().name, "Undertow");

        QTest::mouseClick(&stoneOf(bout), Qt::LeftButton, {}, {233, 86}); // The second socket.
        QCOMPARE(stoneOf(bout).inscription().name, "Dew");
        bout.clickButton("grimoireButton");
        bout.clickButton("closeGrimoireButton");
        clickTray(bout, 4);
        clickTray(bout, 5);
        QVERIFY(stoneOf(bout).isHidden());
        bout.clickFigure(battle::Slot{1});
        bout.clickButton("goButton");
        bout.watch();
        QVERIFY(bout.log().contains(" a uses Mercy on x."));
    }

private:
    static battle::Scenario bearer()
    {
        return test::scenarioFrom(test::member("a",
                                               "moves = ['sigil_stone']\nwords = ['undertow']\n"
                                               "dice = ['wave', 'sun', 'moon', 'knot', 'fang']")
                                  + test::enemy("x"));
    }

    static ui::StoneView& stoneOf(const Bout& bout)
    {
        return *bout.view.findChild<ui::StoneView*>();
    }

    static void clickTray(const Bout& bout, int row)
    {
        auto* tray = bout.view.findChild<ui::DiceTray*>();
        QVERIFY(tray->isVisible());
        QTest::mouseClick(tray, Qt::LeftButton, {}, tray->pixelOf(row));
    }
};

RATKING_TEST(StoneViewTest)
#include "stone_view_test.moc"
