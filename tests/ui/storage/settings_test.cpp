#include "tests/support/mishaps.h"
#include "tests/support/suite.h"
#include "ui/storage/files.h"
#include "ui/storage/settings.h"

#include <QSignalSpy>
#include <QTemporaryDir>

namespace ratking::ui {

class SettingsTest : public QObject {
    Q_OBJECT

private slots:
    void areKeptForTheNextRun()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("not/made/yet/settings.ini");
        const Preferences wanted{.musicVolume = 0,
                                 .effectsVolume = 30,
                                 .textSpeed = TextSpeed::Fast,
                                 .battleSpeed = BattleSpeed::Instant,
                                 .fullScreen = true,
                                 .language = "de",
                                 .captions = true,
                                 .textScale = 175,
                                 .noFlashes = true,
                                 .mods = {"a, b", "пруд"},
                                 .bindings = {{"confirm", {"Z", ","}}, {"log", {}}}};
        Settings settings(path);
        const QSignalSpy changed(&settings, &Settings::changed);
        QCOMPARE(settings.current(), Preferences());
        QVERIFY(!QFile::exists(path));

        settings.change(wanted);
        settings.change(wanted);
        QCOMPARE(changed.count(), 1);
        QCOMPARE(Settings(path).current(), wanted);
    }

    void whatCannotBeReadIsTheDefault()
    {
        const QTemporaryDir folder;
        Diagnostics problems;
        QVERIFY(writeFile(folder.filePath("settings.ini"),
                          "[sound]\r\nmusic=loud\r\neffects=900\r\n[speed]\r\ntext=Slow\r\n"
                          "battle=warp\r\n[window]\r\nfull_screen=no\r\n",
                          problems));
        QCOMPARE(Settings(folder.filePath("settings.ini")).current(),
                 (Preferences{.effectsVolume = 100, .textSpeed = TextSpeed::Slow}));
    }

    void aChangeHoldsEvenIfItCannotBeWritten()
    {
        const QTemporaryDir folder;
        Diagnostics problems;
        QVERIFY(writeFile(folder.filePath("file"), "in the way", problems));
        Settings settings(folder.filePath("file/settings.ini"));
        connect(&settings, &Settings::writeFailed, this,
                [&](const Diagnostics& told) { problems = told; });
        settings.change({.musicVolume = 10});
        QCOMPARE(settings.current().musicVolume, 10);
        QCOMPARE(test::english(problems).trimmed(),
                 folder.filePath("file/settings.ini") + ":1: cannot write the file");
    }

    void aDamagedFileIsSetAsideAndWhatWasWholeIsKept()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("settings.ini");
        const QByteArray bytes =
            "; mine\r\n# too\r\n[sound]\r\nmusic=10\r\n" + QByteArray(40, '\0');
        Diagnostics problems;
        QVERIFY(writeFile(path, bytes, problems));
        QCOMPARE(test::english(Settings(path).setAsideIfDamaged()).trimmed(),
                 path + ".damaged:5: this is not a setting");
        QCOMPARE(readFile(path + ".damaged", problems).value().bytes, bytes.toStdString());

        Settings nextRun(path);
        QCOMPARE(nextRun.current().musicVolume, 10);
        QVERIFY(nextRun.setAsideIfDamaged().empty());
    }

    void aFullDiskLeavesTheFileAsItWas()
    {
        if (!test::mishap::available)
            QSKIP("the disk cannot be filled here");
        const QTemporaryDir folder;
        Settings settings(folder.filePath("settings.ini"));
        const QSignalSpy failed(&settings, &Settings::writeFailed);
        settings.change({.musicVolume = 10});
        test::mishap::withFullDisk(100, [&] { settings.change({.musicVolume = 20}); });
        QCOMPARE(failed.count(), 1);
        QCOMPARE(Settings(folder.filePath("settings.ini")).current().musicVolume, 10);
    }
};

RATKING_TEST(SettingsTest)

} // namespace ratking::ui

#include "settings_test.moc"
