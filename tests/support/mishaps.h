#pragma once

#include <QString>

#include <functional>

/// What can befall a program as it writes. These need Linux; `available` says whether this is it.
namespace ratking::test::mishap {

#ifdef Q_OS_LINUX
inline constexpr bool available = true;
#else
inline constexpr bool available = false;
#endif

/// Runs `work` while no file can grow past `bytes`. That goes for a log too, so it must not print.
void withFullDisk(int bytes, const std::function<void()>& work);

/// Runs `work` while nobody may write in `folder`, not even root.
void withReadOnly(const QString& folder, const std::function<void()>& work);

enum class Fate { Killed, Finished, Untraceable };

/// Runs `work` in a child process, and kills that as it enters its system call number `call`.
Fate killAt(int call, const std::function<void()>& work);

} // namespace ratking::test::mishap
