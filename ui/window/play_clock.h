#pragma once

#include <chrono>
#include <optional>

namespace ratking::ui {

/// Adds up the stretches of time for which a game is played.
class PlayClock {
public:
    using Time = std::chrono::steady_clock::time_point;

    /// It stands still at first.
    explicit PlayClock(int secondsSoFar = 0) : m_counted(std::chrono::seconds(secondsSoFar)) {}

    void setRunning(bool running, Time now = Time::clock::now())
    {
        m_counted = countedAt(now);
        m_runningSince = running ? std::optional(now) : std::nullopt;
    }

    int seconds(Time now = Time::clock::now()) const
    {
        return static_cast<int>(std::chrono::floor<std::chrono::seconds>(countedAt(now)).count());
    }

private:
    Time::duration countedAt(Time now) const
    {
        return m_counted + (now - m_runningSince.value_or(now));
    }

    Time::duration m_counted;
    std::optional<Time> m_runningSince;
};

} // namespace ratking::ui
