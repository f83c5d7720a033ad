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

    void aPromptStaysOnStageHoweverLong()
    {
        for (const QPointF anchor : {stageRect.topLeft(), stageRect.bottomRight() * 2})
            QVERIFY(stageRect.contains(Prompt{"E", "TALK", QString(500, 'W'), anchor}.box()));
    }
};

RATKING_TEST(RoomPictureTest)
#include "room_picture_test.moc"
