#include "tests/ui/window/sitting.h"
#include "ui/story/dialogue_view.h"
#include "ui/world/room_view.h"

using namespace ratking;
using namespace std::chrono_literals;
using test::Sitting;

class CutsceneTest : public QObject {
    Q_OBJECT

    /// What a cutscene leaves behind it.
    struct Ending {
        campaign::State state;
        QList<QPoint> view;
        int moves = 0; ///< That the player made.
    };

    template <typename Move>
    static Ending playThrough(Move move)
    {
        const QTemporaryDir data;
        Sitting sitting(data);
        sitting.window.settings().change({.skipUnread = true});
        sitting.window.director().jumpTo("cutscene");
        int moves = 0;
        for (; moves < 500 && sitting.game().conversation(); ++moves)
            move(sitting);
        auto* view = sitting.frontAs<ui::RoomView>();
        if (!view)
            return {};
        view->advance(3s);
        return {sitting.game().state(), {view->pixelOf({0, 0}), view->pixelOf({9, 4})}, moves};
    }

    static void watch(Sitting& sitting)
    {
        if (auto* view = sitting.frontAs<ui::RoomView>())
            view->advance(200ms);
        else
            sitting.press(Qt::Key_Space);
    }

private slots:
    void watchingAndEveryWayOfSkippingEndAlike()
    {
        const Ending watched = playThrough(watch);
        const Ending byKey = playThrough([](Sitting& sitting) { sitting.press(Qt::Key_Space); });
        const Ending byClick = playThrough([](Sitting& sitting) {
            sitting.click(sitting.window, {640, 200});
        });
        const Ending wholeByKey = playThrough([](Sitting& sitting) { sitting.press(Qt::Key_Tab); });
        const Ending wholeByButton =
            playThrough([](Sitting& sitting) { sitting.clickButton("roomSkip"); });
        const Ending wholeFromALine = playThrough([](Sitting& sitting) {
            sitting.press(sitting.frontAs<ui::RoomView>() ? Qt::Key_Space : Qt::Key_Tab);
        });

        QVERIFY(!watched.view.isEmpty());
        for (const Ending* skipped :
             {&byKey, &byClick, &wholeByKey, &wholeByButton, &wholeFromALine}) {
            QVERIFY(skipped->state == watched.state);
            QCOMPARE(skipped->view, watched.view);
            QVERIFY(skipped->moves < watched.moves);
        }
        QCOMPARE(wholeByKey.moves, 1);
        QCOMPARE(wholeByButton.moves, 1);
    }

    void itsLinesArePlayedOverTheRoom()
    {
        const QTemporaryDir data;
        Sitting sitting(data);
        QVERIFY(sitting.window.director().jumpTo("cutscene"));
        sitting.frontAs<ui::RoomView>()->advance(20s);
        QVERIFY(sitting.sounds.contains("emote"));
        QVERIFY(sitting.frontAs<ui::DialogueView>());
        QVERIFY(sitting.window.findChild<QWidget*>("roomBackdrop")->isVisible());
    }
};

RATKING_TEST(CutsceneTest)
#include "cutscene_test.moc"
