#include "tests/support/suite.h"
#include "ui/stage/rig_loader.h"
#include "ui/storage/files.h"

#include <QDir>
#include <QTemporaryDir>

using namespace ratking;
using namespace ratking::ui;

namespace {

const QByteArray dollDrawing = "<svg viewBox='-20 -40 40 40'>"
                               "<g id='body'><rect x='-5' y='-40' width='10' height='20'/></g>"
                               "<g id='leg'><rect x='-2' y='-20' width='4' height='20'/></g>"
                               "</svg>";

const QByteArray dollParts = "[parts]\n"
                             "leg = { on = 'body', pin = [0, -20] }\n"
                             "body = { pin = [0, -40] }\n";

/// A two-part figure and one file of shared poses, in a folder of their own.
struct Doll {
    explicit Doll(const QByteArray& rig, const QByteArray& shared = {},
                  const QByteArray& drawing = dollDrawing)
    {
        const QTemporaryDir folder;
        QDir(folder.path()).mkdir("poses");
        Diagnostics found;
        writeFile(folder.filePath("doll.toml"), rig, found);
        writeFile(folder.filePath("doll.svg"), drawing, found);
        writeFile(folder.filePath("poses/dance.toml"), shared, found);
        figure = loadFigure({folder.path()}, "doll", found);
        problems = test::english(found).remove(folder.path() + '/').trimmed();
    }

    /// Where the tip of the leg is, some time into a pose.
    QPoint toe(Pose pose, qreal elapsed = 10) const
    {
        const Rig& rig = figure->rig;
        const Stance stance = rig.eased(rig.motions[Pose::Idle].stance, pose, elapsed);
        return rig.placements(stance).front().map(QPointF()).toPoint();
    }

    std::shared_ptr<const Figure> figure;
    QString problems;
};

} // namespace

class RigTest : public QObject {
    Q_OBJECT

private slots:
    void aPartTurnsOnItsPinAndWithItsParent()
    {
        const Doll doll(dollParts
                        + "[strike]\nturn = { leg = -90 }\n"
                          "[hurt]\nturn = { body = 90, leg = -90 }");
        QCOMPARE(doll.problems, "");
        QCOMPARE(doll.toe(Pose::Strike), QPoint(20, -20));
        QCOMPARE(doll.toe(Pose::Hurt), QPoint(-20, -20));
    }

    void aFigureOverridesOnlyWhatItNames()
    {
        const Doll doll("poses = ['dance']\n" + dollParts + "[hurt]\nturn = { leg = -90 }",
                        "[hurt]\nturn = { body = 90, leg = 45 }");
        QCOMPARE(doll.problems, "");
        QCOMPARE(doll.toe(Pose::Hurt), QPoint(-20, -20));
    }

    void theLowestSoleStaysOnTheFloor()
    {
        const Doll doll("size = 2\nsoles = { leg = [[0, 0]] }\n" + dollParts
                        + "[strike]\nturn = { leg = -90 }");
        QCOMPARE(doll.problems, "");
        QCOMPARE(doll.toe(Pose::Strike), QPoint(40, 0));
    }

    void aLoopPassesThroughItsKeysAndComesRound()
    {
        const Doll doll(dollParts + "[walk]\nloop = 2\nswing = { leg = [90, -90] }");
        QCOMPARE(doll.problems, "");
        QCOMPARE(doll.toe(Pose::Walk, 2), QPoint(-20, -20));
        QCOMPARE(doll.toe(Pose::Walk, 2.5), QPoint(0, 0));
        QCOMPARE(doll.toe(Pose::Walk, 3), QPoint(20, -20));
        QCOMPARE(doll.toe(Pose::Walk, 4), QPoint(-20, -20));
    }

    void readsARigSavedOnWindows()
    {
        const Doll doll("\xef\xbb\xbf" + QByteArray(dollParts).replace("\n", "\r\n"));
        QCOMPARE(doll.problems, "");
        QCOMPARE(doll.figure->rig.parts.size(), 2U);
    }

    void reportsABrokenRig_data()
    {
        QTest::addColumn<QByteArray>("rig");
        QTest::addColumn<QString>("report");
        const auto row = [](const char* name, const QByteArray& rig, const QString& report) {
            QTest::newRow(name) << rig << report;
        };
        row("empty", "", "doll.toml:1: 'parts' is missing");
        row("no parts", "\n[parts]", "doll.toml:2: a figure needs at least one part");
        row("not TOML", "[parts]\nleg = {", "doll.toml:2: this is not valid TOML");
        row("not drawn", dollParts + "wing = {}",
            "doll.toml:4: nothing in the drawing has the id 'wing'");
        row("unknown parent", "[parts]\nleg = { on = 'hip' }",
            "doll.toml:2: the figure has no part 'hip'");
        row("ring", "[parts]\nleg = { on = 'body' }\nbody = { on = 'leg' }",
            "doll.toml:3: 'body' hangs from itself");
        row("half a point", "[parts]\nleg = { pin = [3] }", "doll.toml:2: 'pin' must be a point");
        row("unknown pose", dollParts + "[windup]", "doll.toml:4: unknown key 'windup'");
        row("held pose loops", dollParts + "[hurt]\nloop = 1", "doll.toml:5: unknown key 'loop'");
        row("no time", dollParts + "[hurt]\nseconds = 0", "doll.toml:5: 'seconds' must be");
        row("unknown shared poses", "poses = ['prance']\n" + dollParts,
            "doll.toml:1: there are no shared poses called 'prance'");
    }

    void reportsABrokenRig()
    {
        QFETCH(QByteArray, rig);
        QFETCH(QString, report);
        const Doll doll(rig);
        QVERIFY(!doll.figure);
        QCOMPARE(doll.problems.left(report.size()), report);
    }

    void reportsAFaultInSharedPosesWhereItIs()
    {
        const Doll doll("poses = ['dance']\n" + dollParts, "[cast]\nturn = { bodey = 4 }");
        QVERIFY(!doll.figure);
        QVERIFY(doll.problems.startsWith("poses/dance.toml:2: the figure has no part 'bodey'"));
        QVERIFY(doll.problems.contains("'body'"));
    }

    void reportsABrokenDrawing()
    {
        const Doll doll(dollParts, {}, "<svg>\n<g id='leg'>\n</svg>");
        QVERIFY(!doll.figure);
        QVERIFY(doll.problems.startsWith("doll.svg:3: this is not valid XML"));
    }
};

RATKING_TEST(RigTest)
#include "rig_test.moc"
