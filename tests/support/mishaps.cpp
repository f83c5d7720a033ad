#include "tests/support/mishaps.h"

#include <QFile>

#ifdef Q_OS_LINUX
#include <array>
#include <csignal>
#include <linux/capability.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace ratking::test::mishap {

#ifdef Q_OS_LINUX

void withFullDisk(int bytes, const std::function<void()>& work)
{
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit full{static_cast<rlim_t>(bytes), usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &full);
    work();
    setrlimit(RLIMIT_FSIZE, &usual);
    std::signal(SIGXFSZ, handler);
}

void withReadOnly(const QString& folder, const std::function<void()>& work)
{
    __user_cap_header_struct thisThread{_LINUX_CAPABILITY_VERSION_3, 0};
    std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> usual{};
    syscall(SYS_capget, &thisThread, usual.data());
    auto humble = usual;
    humble[0].effective &= ~(1U << CAP_DAC_OVERRIDE);

    const QFile::Permissions before = QFile::permissions(folder);
    QFile::setPermissions(folder, QFile::ReadOwner | QFile::ExeOwner);
    syscall(SYS_capset, &thisThread, humble.data());
    work();
    syscall(SYS_capset, &thisThread, usual.data());
    QFile::setPermissions(folder, before);
}

Fate killAt(int call, const std::function<void()>& work)
{
    const pid_t child = fork();
    if (child < 0)
        return Fate::Untraceable;
    if (child == 0) {
        if (ptrace(PTRACE_TRACEME, 0, nullptr, nullptr) == 0 && raise(SIGSTOP) == 0)
            work();
        _exit(0);
    }
    int status = 0;
    waitpid(child, &status, 0);
    if (!WIFSTOPPED(status))
        return Fate::Untraceable;
    // The child stops on its way into each call, and again on its way out.
    for (int stop = 0; stop <= 2 * call; ++stop) {
        ptrace(PTRACE_SYSCALL, child, nullptr, nullptr);
        waitpid(child, &status, 0);
        if (!WIFSTOPPED(status))
            return Fate::Finished;
    }
    kill(child, SIGKILL);
    waitpid(child, &status, 0);
    return Fate::Killed;
}

#else

void withFullDisk(int, const std::function<void()>&) {}

void withReadOnly(const QString&, const std::function<void()>&) {}

Fate killAt(int, const std::function<void()>&)
{
    return Fate::Untraceable;
}

#endif

} // namespace ratking::test::mishap
