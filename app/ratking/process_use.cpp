#include "app/ratking/process_use.h"

#include <QFile>

#include <ctime>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace ratking::app::process {

double processorMilliseconds()
{
    return static_cast<double>(std::clock()) * 1e3 / CLOCKS_PER_SEC;
}

#ifdef Q_OS_LINUX

namespace {

double millisecondsOn(clockid_t clock)
{
    timespec now{};
    clock_gettime(clock, &now);
    return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

} // namespace

double threadMilliseconds()
{
    return millisecondsOn(CLOCK_THREAD_CPUTIME_ID);
}

std::optional<double> millisecondsSinceLaunch()
{
    constexpr int startTimeAfterName = 20;
    QFile file("/proc/self/stat");
    if (!file.open(QIODevice::ReadOnly))
        return std::nullopt;
    const QByteArray stat = file.readAll();
    const double ticks =
        stat.mid(stat.lastIndexOf(')')).split(' ').value(startTimeAfterName).toDouble();
    return millisecondsOn(CLOCK_BOOTTIME) - ticks * 1e3 / static_cast<double>(sysconf(_SC_CLK_TCK));
}

std::optional<int> peakMegabytes()
{
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<int>(usage.ru_maxrss / 1024);
}

#else

double threadMilliseconds()
{
    return processorMilliseconds();
}

std::optional<double> millisecondsSinceLaunch()
{
    return std::nullopt;
}

std::optional<int> peakMegabytes()
{
    return std::nullopt;
}

#endif

} // namespace ratking::app::process
