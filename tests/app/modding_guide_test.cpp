#include "tests/app/program.h"
#include "tests/support/suite.h"
#include "ui/storage/files.h"

#include <QDir>
#include <QJsonArray>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace ratking;

class ModdingGuideTest : public QObject {
    Q_OBJECT

private slots:
    void theExampleIsClean()
    {
        const test::Run check = test::runCli({"check", test::sourcePath("examples/dust_bunny")});
        QCOMPARE(check.err, "");
        QCOMPARE(check.status, 0);
    }

    /// Types in each file that the guide gives, as a reader would.
    void theGuideMakesAModThatWorks()
    {
        Diagnostics problems;
        const QString guide = QString::fromStdString(
            ui::readFile(test::sourcePath("docs/modding.md"), problems).value().bytes);
        const QTemporaryDir folder;
        const QRegularExpression listing("`(goose/[^`]+)`\n```\\w+\n([^`]+)```");
        for (const QRegularExpressionMatch& file : listing.globalMatch(guide)) {
            const QString path = folder.filePath(file.captured(1));
            QDir().mkpath(QFileInfo(path).path());
            QVERIFY(ui::writeFile(path, file.captured(2).toUtf8(), problems));
        }
        const QString goose = folder.filePath("goose");
        QCOMPARE(test::runCli({"check", goose}).err, "");

        const test::Run played =
            test::runCli({"playthrough", "--mod", goose, "--mod",
                          test::sourcePath("examples/dust_bunny"), "--difficulty", "easy", "--bot",
                          "mash", "--until", "mansion", "--save", folder.filePath("s"), "--json"});
        QCOMPARE(played.status, 0);
        QVERIFY(played.out.contains("\"goose_alone\""));

        const test::Run without = test::runCli({"playthrough", "--from", folder.filePath("s")});
        QCOMPARE(without.status, 2);
        QVERIFY(without.err.contains("needs mods that are not on: goose, dust_bunny"));
    }

    void aVerbStopsAtABrokenMod()
    {
        const test::Run run = test::runCli({"sigils", "--mod", "no-such-folder"});
        QCOMPARE(run.status, 2);
        QCOMPARE(run.err, "no-such-folder:1: there is no such folder\n");
    }
};

RATKING_TEST(ModdingGuideTest)
#include "modding_guide_test.moc"
