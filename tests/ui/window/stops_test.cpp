#include "tests/ui/window/sitting.h"
#include "ui/cave/cave_view.h"
#include "ui/world/room_view.h"

#include <QListView>

using namespace ratking;
using namespace std::chrono_literals;
using test::Sitting;

/// Rests, travel, the journal and the Cave, through the real widgets.
class StopsTest : public QObject {
    Q_OBJECT

    /// Sends the party to a piece, and reads whatever is said there.
    static void goTo(Sitting& sitting, const char* piece)
    {
        const world::Walk& walk = sitting.game().walk();
        ui::Play& play = *sitting.window.director().play();
        play.carryOut(world::WalkTo{walk.cellOf({walk.room().piece(piece)}), true});
        while (!walk.awaitsOrders(sitting.game().progress()))
            play.carryOut(world::Tick{});
        for (int frames = 0; frames < 100 && (sitting.game().conversation() || frames == 0);
             ++frames) {
            if (auto* view = sitting.frontAs<ui::RoomView>())
                view->advance(3s);
            if (sitting.game().conversation())
                sitting.press(Qt::Key_Space);
        }
    }

    static void startInTheQuietDock(Sitting& sitting)
    {
        campaign::State state =
            *lab::SceneFinder(test::shipped()).stateAt("patrols", battle::Difficulty::Easy);
        state.removed = {"scene_dock/sweeper", "scene_dock/doorkeeper", "scene_dock/past"};
        state.solutions["rehearsal_dock"] = "slipped";
        sitting.window.director().resume(
            {std::make_unique<campaign::Playthrough>(test::shipped(), state)});
    }

private slots:
    void aRestOffersThePartyASaveAndTravel()
    {
        const QTemporaryDir data;
        Sitting sitting(data);
        startInTheQuietDock(sitting);
        goTo(sitting, "candle");
        QCOMPARE(sitting.rowIds(), (QStringList{"go-on", "party", "save", "journal"}));
        QCOMPARE(sitting.music, "rest");
        sitting.choose({"save", "slot-1", "party"});
        QVERIFY(QFile::exists(data.filePath("saves/slot-1.json")));
        QCOMPARE(sitting.front(), "party");
        sitting.press(Qt::Key_Escape);
        sitting.choose({"go-on"});
        QCOMPARE(sitting.music, "mansion");

        goTo(sitting, "east");
        goTo(sitting, "candle");
        sitting.choose({"travel", "scene_dock/candle"});
        QCOMPARE(sitting.game().state().room, "scene_dock");
        QCOMPARE(sitting.front(), "roomView");
        QCOMPARE(sitting.music, "mansion");

        goTo(sitting, "stage_door");
        sitting.clickRow(sitting.rows(), sitting.row("prop_store/goods_lift").row());
        QCOMPARE(sitting.game().state().room, "prop_store");

        const world::Cell station = sitting.game().state().cell;
        sitting.press(Qt::Key_P);
        sitting.choose({"last-rest"});
        QVERIFY(sitting.game().state().cell != station);
        sitting.window.director().play()->carryOut(campaign::Advance{});
        sitting.press(Qt::Key_P);
        sitting.choose({"way-back"});
        QCOMPARE(sitting.game().state().cell, station);
    }

    void theJournalHasTheGoalTheStoryTheMapAndTheWays()
    {
        const QTemporaryDir data;
        Sitting sitting(data);
        startInTheQuietDock(sitting);
        sitting.press(Qt::Key_J);
        QCOMPARE(sitting.rowIds(), (QStringList{"goal", "rehearsal_called"}));
        sitting.press(Qt::Key_Right);
        QCOMPARE(sitting.rowIds().first(), "rehearsal");
        sitting.click(sitting.window, {820, 92});
        QVERIFY(sitting.row("rehearsal_dock").data().toString().startsWith("Slipped past"));
        sitting.press(Qt::Key_J);
        QCOMPARE(sitting.front(), "roomView");
    }

    void theCaveIsWalkedByKeysAndByMouse()
    {
        const QTemporaryDir data;
        Sitting sitting(data);
        QVERIFY(sitting.window.director().jumpTo("cave"));
        auto* view = sitting.frontAs<ui::CaveView>();
        QVERIFY(view);
        const auto place = [&] {
            view->advance(2s);
            const campaign::State& state = sitting.game().state();
            return QStringLiteral("%1,%2 %3")
                .arg(state.cell.x)
                .arg(state.cell.y)
                .arg(QString::fromUtf8(nameOf(state.facing)));
        };
        const QImage ahead = view->grab().toImage();
        sitting.press(Qt::Key_Up);
        QCOMPARE(place(), "2,1 east");
        QVERIFY(view->grab().toImage() != ahead);
        sitting.press(Qt::Key_Right);
        QCOMPARE(place(), "2,1 south");
        QTest::keyClick(view, Qt::Key_Right, Qt::ShiftModifier);
        QCOMPARE(place(), "1,1 south");
        sitting.clickButton("forward");
        QCOMPARE(place(), "1,2 south");
        sitting.clickButton("turnLeft");
        sitting.clickButton("right");
        QCOMPARE(place(), "1,3 east");

        // Only what the match has shown is on the map.
        sitting.click(*view, view->pixelOf({5, 5}));
        QCOMPARE(place(), "1,3 east");
        sitting.click(*view, view->pixelOf({1, 5}));
        QCOMPARE(place(), "1,5 south");
    }
};

RATKING_TEST(StopsTest)
#include "stops_test.moc"
