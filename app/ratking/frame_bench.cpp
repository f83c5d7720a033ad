#include "app/ratking/frame_bench.h"

#include "app/ratking/command_line.h"
#include "app/ratking/process_use.h"
#include "ui/storage/content_folder.h"
#include "ui/text/diagnostic_text.h"

#include <QApplication>
#include <QDeadlineTimer>
#include <QKeyEvent>
#include <QThread>
#include <QTimer>

#include <cmath>

namespace ratking::app {
namespace {

using namespace std::chrono_literals;
using std::chrono::milliseconds;

double wallMilliseconds()
{
    const auto now = std::chrono::steady_clock::now().time_since_epoch();
    return std::chrono::duration<double, std::milli>(now).count();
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
        m_wall -= wallMilliseconds();
        m_processor -= process::threadMilliseconds();
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        m_wall += wallMilliseconds();
        m_processor += process::threadMilliseconds();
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
    const double before = process::processorMilliseconds();
    runEventsFor(watched);
    return toTenths((process::processorMilliseconds() - before) * 100 / watched.count());
}

} // namespace

QJsonObject benchFrames(ui::MainWindow& window, const content::Content& content)
{
    FrameMeter(window).awaitFrame();
    QJsonObject report{{"start_cpu_ms", std::round(process::processorMilliseconds())}};
    if (const std::optional<double> start = process::millisecondsSinceLaunch())
        report["start_ms"] = std::round(*start);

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

    if (const std::optional<int> peak = process::peakMegabytes())
        report["peak_mb"] = *peak;
    return report;
}

} // namespace ratking::app
