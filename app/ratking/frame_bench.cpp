#include "app/ratking/frame_bench.h"

#include "app/ratking/command_line.h"
#include "ui/storage/content_folder.h"
#include "ui/text/diagnostic_text.h"

#include <QApplication>
#include <QDeadlineTimer>
#include <QFile>
#include <QKeyEvent>
#include <QThread>
#include <QTimer>

#include <cmath>
#include <ctime>
#include <sys/resource.h>
#include <unistd.h>

namespace ratking::app {
namespace {

using namespace std::chrono_literals;
using std::chrono::milliseconds;

double millisecondsOn(clockid_t clock)
{
    timespec now{};
    clock_gettime(clock, &now);
    return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

/// From the kernel's record, so that loading the libraries counts too.
double millisecondsSinceLaunch()
{
    constexpr int startTimeAfterName = 20;
    QFile file("/proc/self/stat");
    const QByteArray stat = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    const double ticks =
        stat.mid(stat.lastIndexOf(')')).split(' ').value(startTimeAfterName).toDouble();
    return millisecondsOn(CLOCK_BOOTTIME) - ticks * 1e3 / static_cast<double>(sysconf(_SC_CLK_TCK));
}

double toTenths(double value)
{
    return std::round(value * 10) / 10;
}

double percentile(std::vector<double> values, std::size_t percent)
{
    std::ranges::sort(values);
    return values.empty() ? 0 : toTenths(values[(values.size() * percent + 99) / 100 - 1]);
}

/// A key that is held down for a while.
struct Stroke {
    Qt::Key key;
    milliseconds held;
};

/// Runs the event loop, and charges all its work to the next frame that the window paints.
class FrameMeter : public QObject {
public:
    explicit FrameMeter(ui::MainWindow& window) : m_window(window)
    {
        QCoreApplication::instance()->installEventFilter(this);
    }

    void awaitFrame()
    {
        const QDeadlineTimer patience(10s);
        for (const std::size_t known = wall.size(); wall.size() == known && !patience.hasExpired();)
            turnOver();
    }

    /// Plays `strokes`, and repeats them until `time` is up.
    void play(const std::vector<Stroke>& strokes, milliseconds time)
    {
        const QDeadlineTimer end(time);
        do {
            for (const Stroke& stroke : strokes) {
                post(QEvent::KeyPress, stroke.key);
                for (const QDeadlineTimer release(stroke.held); !release.hasExpired();)
                    turnOver();
                post(QEvent::KeyRelease, stroke.key);
                turnOver();
            }
        } while (!end.hasExpired());
    }

    std::vector<double> wall;
    std::vector<double> processor;

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        m_painted = m_painted || event->type() == QEvent::Paint;
        return false;
    }

private:
    void post(QEvent::Type type, Qt::Key key) const
    {
        QCoreApplication::postEvent(m_window.stage().front(), new QKeyEvent(type, key, {}));
    }

    void turnOver()
    {
        QThread::msleep(1);
        m_wall -= millisecondsOn(CLOCK_MONOTONIC);
        m_processor -= millisecondsOn(CLOCK_THREAD_CPUTIME_ID);
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        m_wall += millisecondsOn(CLOCK_MONOTONIC);
        m_processor += millisecondsOn(CLOCK_THREAD_CPUTIME_ID);
        if (std::exchange(m_painted, false)) {
            wall.push_back(std::exchange(m_wall, 0));
            processor.push_back(std::exchange(m_processor, 0));
        }
    }

    ui::MainWindow& m_window;
    bool m_painted = false;
    double m_wall = 0;
    double m_processor = 0;
};

void runEventsFor(milliseconds time)
{
    QEventLoop loop;
    QTimer::singleShot(time, &loop, &QEventLoop::quit);
    loop.exec();
}

/// The share of one core that all threads use, once the sound has died away.
double idlePercent()
{
    constexpr milliseconds watched = 3s;
    runEventsFor(3s);
    const double before = millisecondsOn(CLOCK_PROCESS_CPUTIME_ID);
    runEventsFor(watched);
    return toTenths((millisecondsOn(CLOCK_PROCESS_CPUTIME_ID) - before) * 100 / watched.count());
}

} // namespace

QJsonObject benchFrames(ui::MainWindow& window, const content::Content& content)
{
    FrameMeter(window).awaitFrame();
    QJsonObject report{{"start_ms", std::round(millisecondsSinceLaunch())},
                       {"start_cpu_ms", std::round(millisecondsOn(CLOCK_PROCESS_CPUTIME_ID))}};

    const auto note = [&](const QString& table, const QString& key, const QJsonValue& value) {
        QJsonObject entries = report[table].toObject();
        entries[key] = value;
        report[table] = entries;
    };
    const auto measure = [&](const QString& scene, int rounds, const std::function<void()>& setUp,
                             const std::vector<Stroke>& strokes, milliseconds time) {
        FrameMeter meter(window);
        for (int round = 0; round < rounds; ++round) {
            setUp();
            FrameMeter(window).awaitFrame(); // The jump there is no part of play.
            meter.play(strokes, time);
        }
        note("frames", scene, static_cast<int>(meter.wall.size()));
        note("p99_ms", scene, percentile(meter.wall, 99));
        note("p99_cpu_ms", scene, percentile(meter.processor, 99));
        note("median_cpu_ms", scene, percentile(meter.processor, 50));
    };
    const auto visit = [&](const QString& scene, int rounds, const std::vector<Stroke>& strokes) {
        const auto jump = [&] {
            if (!window.director().jumpTo(scene))
                throw Refusal{CommandLine::tr("--list-scenes has no scene '%1'").arg(scene)};
        };
        measure(scene, rounds, jump, strokes, 0ms);
    };
    visit("room-change", 3, {{Qt::Key_Up, 2500ms}, {Qt::Key_Down, 1500ms}});
    visit("cave", 3,
          {{Qt::Key_Up, 1400ms},
           {Qt::Key_Left, 150ms},
           {Qt::Key_Up, 1000ms},
           {Qt::Key_Right, 900ms}});

    Diagnostics problems;
    const auto crowd = ui::loadShippedScenario("full_house", content.rules, problems);
    if (!crowd)
        throw Refusal{ui::describe(problems)};
    const auto fight = [&] { window.director().playScenario(*crowd); };
    measure("battle", 1, fight, {{Qt::Key_Down, 120ms}, {Qt::Key_E, 120ms}, {Qt::Key_E, 120ms}},
            30s);

    fight();
    window.showMinimized();
    note("idle_percent", "minimised", idlePercent());
    window.showNormal();
    QCoreApplication::postEvent(window.stage().front(),
                                new QKeyEvent(QEvent::KeyPress, Qt::Key_P, {}));
    note("idle_percent", "paused", idlePercent());

    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    report["peak_mb"] = static_cast<int>(usage.ru_maxrss / 1024);
    return report;
}

} // namespace ratking::app
