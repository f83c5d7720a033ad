#include "tests/ui/world/visit.h"
#include "ui/stage/theme.h"

using namespace ratking;
using namespace ratking::ui;

class RoomPictureTest : public QObject {
    Q_OBJECT

    static int lightnessAt(Visit& visit, world::Cell cell)
    {
        const QRect patch(visit.view.pixelOf(cell) - QPoint(12, 12), QSize(24, 24));
        const QImage image = visit.view.grab(patch).toImage();
        return qGray(
            image.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0));
    }

private slots:
    void theShippedLightsAreSound()
    {
        Diagnostics problems;
        QVERIFY(loadLights(problems).contains("props/rest"));
        QCOMPARE(test::english(problems), "");
    }

    void aRestLightsTheFloorBesideIt()
    {
        Visit dark("a.........\n..........\n..........");
        Visit lit("a.........\n.......R..\n..........");
        QVERIFY(lightnessAt(dark, {6, 1}) > qGray(theme::ink.rgb()) + 20);
        QVERIFY(lightnessAt(lit, {6, 1}) > lightnessAt(dark, {6, 1}) + 10);
    }

    void theCachedFloorFollowsTheStoryAndTheWindow()
    {
        const std::string grid = "####D#\na.....\n...e..";
        Visit played(grid);
        const QImage before = played.view.grab().toImage();
        Visit fresh(grid);
        for (Visit* visit : {&played, &fresh}) {
            visit->progress.flags.insert("$key");
            visit->progress.removed.insert("rat");
            visit->view.showWalk(visit->walk, visit->progress);
        }
        QVERIFY(played.view.grab().toImage() != before);
        for (Visit* visit : {&played, &fresh})
            visit->view.resize(1024, 576);
        QCOMPARE(played.view.grab().toImage(), fresh.view.grab().toImage());
    }

    void aFallIsPlayedOutAndLetsGoOfTheKeys()
    {
        Visit visit("a..^.");
        QTest::keyPress(&visit.view, Qt::Key_Right);
        visit.wait(900);
        QVERIFY(visit.sawOnly<world::Fell>());
        QVERIFY(visit.view.isPlayingOut());
        QVERIFY(visit.heard.contains("trapdoor"));
        visit.wait(4000);
        QVERIFY(!visit.view.isPlayingOut());
        QCOMPARE(visit.place(), "0,0");
    }

    void theMouseEatsTheCrumbsThatThePartyPasses()
    {
        Visit crumbs("a.,,........,");
        Visit bare("a...........,");
        QVERIFY(difference(crumbs.frame({2, 0}, {3, 0}), bare.frame({2, 0}, {3, 0})) > 0.01);
        for (Visit* visit : {&crumbs, &bare}) {
            QTest::mouseClick(&visit->view, Qt::LeftButton, {}, visit->view.pixelOf({9, 0}));
            visit->wait(6000);
        }
        QVERIFY(crumbs.heard.contains("crumb"));
        QCOMPARE(crumbs.frame(), bare.frame());
    }

    void aNightmareHasNoColourAndItsEdgesCrawl()
    {
        Visit visit("a.......s.\n..........");
        const auto colourOfCrate = [&] {
            return visit.frame()
                .pixelColor(visit.view.pixelOf({8, 0}) + QPoint(-22, 0))
                .hsvSaturation();
        };
        const int waking = colourOfCrate();
        visit.view.showWalk(visit.walk, visit.progress, {.colouring = Colouring::Nightmare});
        QVERIFY(colourOfCrate() < waking / 2);
        const QRect edge(400, 630, 500, 45);
        const QImage before = visit.frame().copy(edge);
        visit.wait(1000);
        QVERIFY(difference(before, visit.frame().copy(edge)) > 0.01);
    }

    void aPromptStaysOnStageHoweverLong()
    {
        for (const QPointF anchor : {stageRect.topLeft(), stageRect.bottomRight() * 2})
            QVERIFY(stageRect.contains(Prompt{"E", "TALK", QString(500, 'W'), anchor}.box()));
    }
};

RATKING_TEST(RoomPictureTest)
#include "room_picture_test.moc"
