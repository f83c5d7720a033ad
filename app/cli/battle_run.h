#pragma once

#include "app/cli/console.h"
#include "core/lab/simulation.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QFile>

#include <functional>
#include <map>

namespace ratking::cli {

struct RunOptions;

/// Part `index`, from 0, of `count`: every count-th piece of a run's work.
struct Shard {
    int index = 0;
    int count = 1;

    /// From "I/N", in which I counts from 1.
    static std::optional<Shard> read(const QString& text);
    QString text() const;
    /// How many of so many pieces are its own, and which of the whole run its `nth` is.
    std::int64_t shareOf(std::int64_t whole) const { return (whole - index + count - 1) / count; }
    std::int64_t pieceAt(std::int64_t nth) const { return nth * count + index; }
};

/// Fights the battles of a long run on every core, tells stderr how far it has come, and keeps
/// each outcome in a file, if it is given one, from which an interrupted run goes on.
class BattleRun {
    Q_DECLARE_TR_FUNCTIONS(BattleRun)

public:
    using Fight = std::function<lab::Outcome(std::int64_t)>;
    using Take = std::function<void(std::int64_t, const lab::Outcome&)>;

    /// `settings` are the verb and those of its own options that change a result. If the run cannot
    /// begin, this says why on stderr and is false.
    bool begin(const RunOptions& options, const QJsonObject& settings);

    Shard shard() const { return m_shard; }
    /// Calls `fight` with each number below `count` whose outcome is not on file, from several
    /// threads, and `take` with every outcome, one at a time and in no particular order.
    void fightAll(const QString& stage, std::int64_t count, const Fight& fight, const Take& take);
    /// Adds what `merge` needs to tell the shards of one run, and the processor time.
    QJsonObject stamped(QJsonObject report) const;

private:
    bool resumeFrom(const QString& path);
    void keep(std::int64_t number, const lab::Outcome& outcome);
    void showProgress(const QString& stage, std::int64_t done, std::int64_t count);

    QJsonObject m_settings;
    Shard m_shard;
    int m_jobs = 1;
    QFile m_file;
    /// Battles are numbered through the whole run, which asks for the same ones each time.
    std::int64_t m_asked = 0;
    std::map<std::int64_t, lab::Outcome> m_onFile;
    QElapsedTimer m_sinceShown;
};

} // namespace ratking::cli
