#include "tests/support/suite.h"
#include "ui/audio/loudspeaker.h"
#include "ui/audio/sound.h"
#include "ui/storage/files.h"

#include <QMediaDevices>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

using namespace ratking::ui;

class SoundTest : public QObject {
    Q_OBJECT

    /// A sound server of this test's own, with no device yet.
    void startServer()
    {
        const QString socket = m_folder.filePath("socket");
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* folder : {"HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"})
            environment.insert(folder, m_folder.path());
        m_server.setProcessEnvironment(environment);
        m_server.start("pulseaudio",
                       {"-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no",
                        "--disable-shm=yes", "-L",
                        "module-native-protocol-unix auth-anonymous=1 socket=" + socket});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(socket), 30'000);
    }

    /// Gives the server a device, listens to it until there is sound, and takes it away again.
    static void plugInAndHear(const QString& device)
    {
        QProcess plug;
        plug.start("pactl", {"load-module", "module-null-sink", "sink_name=" + device, "rate=44100",
                             "norewinds=1"});
        QVERIFY(plug.waitForFinished() && plug.exitCode() == 0);
        QProcess ear;
        ear.start("parec", {"-d", device + ".monitor", "--latency-msec=20", "--format=s16le"});
        QByteArray heard;
        QTRY_VERIFY_WITH_TIMEOUT(!heard.append(ear.readAll()).replace('\0', "").isEmpty(), 30'000);
        QCOMPARE(QProcess::execute("pactl", {"unload-module", "module-null-sink"}), 0);
        ear.kill();
        ear.waitForFinished();
    }

private slots:
    void initTestCase()
    {
        // With or without a server there, a machine with speakers has no device either.
        qputenv("PULSE_SERVER", "unix:" + QFile::encodeName(m_folder.filePath("socket")));
        if (!QStandardPaths::findExecutable("pulseaudio").isEmpty())
            startServer();
        QVERIFY(QMediaDevices::defaultAudioOutput().isNull());
    }

    void cleanupTestCase()
    {
        m_server.kill();
        m_server.waitForFinished();
    }

    void withNoDeviceRequestsAreStillServedAndQuittingWorks()
    {
        // The warning comes from the sound thread, and shows that it got through the queue.
        static std::atomic<bool> reachedTheLast;
        reachedTheLast = false;
        const auto usual =
            qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString& text) {
                if (text.contains("music/unwritten.ogg"))
                    reachedTheLast = true;
            });
        const auto restore = qScopeGuard([usual] { qInstallMessageHandler(usual); });

        Sound sound;
        sound.setMusicVolume(40);
        sound.setEffectsVolume(0);
        sound.playMusic("mansion");
        sound.playEffect("bell");
        sound.playMusic("");
        sound.playMusic("unwritten");
        QTRY_VERIFY_WITH_TIMEOUT(reachedTheLast, 60'000);
    }

    void effectsDoNotPileUpForADeviceToCome()
    {
        Loudspeaker loudspeaker(sharedDataPath("audio"));
        loudspeaker.switchOn();
        loudspeaker.playEffect("bell");
        std::vector<AudioFrame> frames(framesPerSecond / 10);
        loudspeaker.jukebox().mixer().mix(frames);
        QCOMPARE(frames, std::vector<AudioFrame>(frames.size()));
    }

    void theMusicFollowsDevicesThatComeAndGo()
    {
        if (m_server.state() != QProcess::Running)
            QSKIP("This needs PulseAudio's programs.");
        Sound sound;
        sound.playMusic("mansion");
        for (const char* device : {"speakers", "headphones"}) {
            plugInAndHear(device);
            QTRY_VERIFY(QMediaDevices::audioOutputs().isEmpty());
            sound.playEffect("bell");
        }
    }

private:
    QTemporaryDir m_folder;
    QProcess m_server;
};

RATKING_TEST(SoundTest)
#include "sound_test.moc"
