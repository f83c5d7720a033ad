#include "tests/support/suite.h"
#include "ui/storage/files.h"

#include <QProcess>
#include <QTemporaryDir>

namespace ratking::test {
namespace {

/// Runs the real program to its end, with no display, in a folder of its own.
struct Launch {
    int run(const QStringList& arguments)
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            environment.remove(name);
        environment.insert("LANGUAGE", "en");
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(folder.path());
        process.start(QCoreApplication::applicationDirPath() + "/../bin/ratking",
                      QStringList{"--data-dir", "data"} + arguments);
        const bool ended = process.waitForFinished(120'000);
        output = process.readAllStandardOutput();
        errors = process.readAllStandardError();
        return ended && process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    }

    QTemporaryDir folder;
    QString output;
    QString errors;
};

} // namespace

class CommandLineTest : public QObject {
    Q_OBJECT

private slots:
    void aBrokenModIsNamedAndTheGameStarts()
    {
        Launch launch;
        QDir(launch.folder.path()).mkpath("bad");
        Diagnostics ignored;
        ui::writeFile(launch.folder.filePath("bad/mod.toml"), "\nnmae = 'Bad'", ignored);
        QCOMPARE(launch.run(
                     {"--mod", "bad", "--mod", sourcePath("examples/dust_bunny"), "--list-scenes"}),
                 0);
        QCOMPARE(launch.errors, "bad/mod.toml:2: unknown key 'nmae' (did you mean 'name'?)\n"
                                "ratking: the mod 'bad' is left off\n");
        QVERIFY(launch.output.contains("dust-bunny"));
    }

    void questionsNeedNoDisplay()
    {
        Launch launch;
        QCOMPARE(launch.run({"--version"}), 0);
        QVERIFY(launch.output.startsWith("ratking "));
        QCOMPARE(launch.run({"--help"}), 0);
        QVERIFY(launch.output.contains("--screenshot"));
        QCOMPARE(launch.run({"--list-scenes"}), 0);
        for (const char* scene : {"title", "room:hall", "node:Opening", "encounter:night_porter"})
            QVERIFY2(launch.output.split('\n').contains(scene), scene);
    }

    void badInputIsRefused_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("message");
        QTest::newRow("flag") << "--fly"
                              << "fly";
        QTest::newRow("word") << "play"
                              << "unexpected 'play'";
        QTest::newRow("difficulty") << "--difficulty esay"
                                    << "did you mean 'easy'?";
        QTest::newRow("language") << "--lang xx"
                                  << "no translation into 'xx'";
        QTest::newRow("scene") << "--scene room:hal"
                               << "did you mean 'room:hall'?";
        QTest::newRow("two starts") << "--scene title --load bad.txt"
                                    << "only one of";
        QTest::newRow("no save") << "--load gone.json"
                                 << "gone.json:1: cannot read";
        QTest::newRow("save") << "--load bad.txt"
                              << "bad.txt:2";
        QTest::newRow("scenario") << "--scenario bad.txt"
                                  << "bad.txt:2";
        QTest::newRow("data") << "--data-dir bad.txt"
                              << "bad.txt:1: this is a file";
        QTest::newRow("picture") << "--screenshot gone/a.png"
                                 << "gone/a.png:1: cannot write";
        QTest::newRow("size") << "--size 640x480"
                              << "not '640x480'";
        QTest::newRow("gallery") << "--screenshots out title titel"
                                 << "did you mean 'title'?";
        QTest::newRow("display") << "--scene title"
                                 << "no display";
    }

    void badInputIsRefused()
    {
        QFETCH(const QString, arguments);
        QFETCH(const QString, message);
        Launch launch;
        Diagnostics problems;
        QVERIFY(ui::writeFile(launch.folder.filePath("bad.txt"), "\nnot a thing", problems));
        QCOMPARE(launch.run(arguments.split(' ')), 2);
        QVERIFY2(launch.errors.contains(message), qPrintable(launch.errors));
    }

    void oneRunPicturesManyScenesAtAGivenSize()
    {
        Launch launch;
        QCOMPARE(launch.run({"--size", "1600x900", "--screenshots", "out", "title", "room:hall"}),
                 0);
        const QImage title(launch.folder.filePath("out/title.png"));
        const QImage hall(launch.folder.filePath("out/room-hall.png"));
        QCOMPARE(title.size(), QSize(1600, 900));
        QCOMPARE(hall.size(), title.size());
        QVERIFY(hall != title);
    }

    void aScreenshotShowsItsSceneAndSavesNothing()
    {
        Launch launch;
        QCOMPARE(launch.run({"--scene", "node:Opening", "--screenshot", "talk.png"}), 0);
        QCOMPARE(launch.run({"--scenario", ui::resourcePath("scenarios/combo.toml"), "--screenshot",
                             "fight.png"}),
                 0);
        const QImage talk(launch.folder.filePath("talk.png"));
        const QImage fight(launch.folder.filePath("fight.png"));
        QCOMPARE(talk.size(), QSize(1280, 720));
        QCOMPARE(fight.size(), talk.size());
        QVERIFY(talk != fight);
        QVERIFY(!QFile::exists(launch.folder.filePath("data")));
    }
};

RATKING_TEST(CommandLineTest)

} // namespace ratking::test

#include "command_line_test.moc"
