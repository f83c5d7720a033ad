#include "app/cli/battle_run.h"

#include "app/cli/verbs.h"
#include "ui/storage/content_folder.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <atomic>
#include <future>
#include <mutex>
#include <stdexcept>
#include <thread>

namespace ratking::cli {
namespace {

/// Calls `work` once with each number below `count`, from up to `jobs` threads.
template <typename Work>
void inParallel(std::int64_t count, int jobs, Work work)
{
    std::atomic<std::int64_t> next = 0;
    std::vector<std::future<void>> workers;
    while (std::ssize(workers) < std::min<std::int64_t>(jobs, count)) {
        workers.push_back(std::async(std::launch::async, [&] {
            for (std::int64_t number = next++; number < count; number = next++)
                work(number);
        }));
    }
    for (std::future<void>& worker : workers)
        worker.get();
}

/// Differs for a campaign that has been edited, or has other mods.
QString digestOfCampaign()
{
    Diagnostics reportedAtLoading;
    const content::ContentFiles files = ui::readShippedFiles(reportedAtLoading);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    const auto add = [&](const content::ById<SourceFile>& sources) {
        for (const auto& [path, file] : sources)
            hash.addData(QByteArray::fromStdString(path + '\n' + file.bytes));
    };
    add(files.sources);
    for (const content::ModFiles& mod : files.mods)
        add(mod.sources);
    return QString::fromLatin1(hash.result().toHex().left(16));
}

template <typename Json>
QByteArray lineOf(const Json& json)
{
    return QJsonDocument(json).toJson(QJsonDocument::Compact) + '\n';
}

} // namespace

std::optional<Shard> Shard::read(const QString& text)
{
    const QRegularExpressionMatch match =
        QRegularExpression(QStringLiteral("^([0-9]{1,6})/([0-9]{1,6})$")).match(text);
    const Shard shard{match.captured(1).toInt() - 1, match.captured(2).toInt()};
    return shard.index >= 0 && shard.index < shard.count ? std::optional(shard) : std::nullopt;
}

QString Shard::text() const
{
    return QString::number(index + 1) + '/' + QString::number(count);
}

bool BattleRun::begin(const RunOptions& options, const QJsonObject& settings)
{
    const std::optional<Shard> shard = Shard::read(toQString(options.shard));
    if (!shard) {
        refuse(tr("--shard: '%1' is not I/N, with I from 1 to N").arg(toQString(options.shard)));
        return false;
    }
    m_shard = *shard;
    m_jobs = options.jobs > 0 ? options.jobs
                              : std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
    m_settings = settings;
    m_settings["seed"] = QString::number(options.seed);
    m_settings["campaign"] = digestOfCampaign();
    m_sinceShown.start();
    return options.resume.empty() || resumeFrom(toQString(options.resume));
}

/// The file's first line says which run it is of, and each of the others is one battle.
bool BattleRun::resumeFrom(const QString& path)
{
    m_file.setFileName(path);
    if (!m_file.open(QIODevice::ReadWrite) || m_file.isSequential()) {
        refuse(tr("--resume: '%1' cannot be written").arg(path));
        return false;
    }
    const QByteArray heading = lineOf(QJsonObject{{"run", m_settings}, {"shard", m_shard.text()}});
    if (m_file.size() == 0) {
        m_file.write(heading);
        m_file.flush();
    } else if (m_file.read(heading.size()) != heading) {
        refuse(
            tr("--resume: '%1' is not of this run: the options or the campaign differ").arg(path));
        return false;
    }

    // An interruption may have cut the last line short. All from a bad line on is fought again.
    constexpr qsizetype figures = 7;
    qint64 sound = m_file.pos();
    for (QByteArray line = m_file.readLine(); line.endsWith('\n'); line = m_file.readLine()) {
        const QJsonArray row = QJsonDocument::fromJson(line).array();
        if (row.size() < figures)
            break;
        lab::Outcome& outcome = m_onFile[row[0].toInteger()];
        outcome = {{row[1].toInt(), row[2].toInt(), row[3].toInt(), row[4].toInt(), row[5].toInt()},
                   row[6].toInt(),
                   {}};
        for (qsizetype i = figures; i < row.size(); ++i)
            outcome.used.push_back(static_cast<battle::MoveId>(row[i].toInt()));
        sound = m_file.pos();
    }
    m_file.resize(sound);
    m_file.seek(sound);
    if (!m_onFile.empty())
        remark(tr("Resuming. Battles on file: %1").arg(m_onFile.size()));
    return true;
}

void BattleRun::fightAll(const QString& stage, std::int64_t count, const Fight& fight,
                         const Take& take)
{
    std::mutex taking;
    std::int64_t done = 0;
    inParallel(count, m_jobs, [&](std::int64_t i) {
        const auto onFile = m_onFile.find(m_asked + i);
        const lab::Outcome outcome = onFile == m_onFile.end() ? fight(i) : onFile->second;
        const std::scoped_lock lock(taking);
        if (onFile == m_onFile.end())
            keep(m_asked + i, outcome);
        take(i, outcome);
        showProgress(stage, ++done, count);
    });
    m_asked += count;
}

void BattleRun::keep(std::int64_t number, const lab::Outcome& outcome)
{
    if (!m_file.isOpen())
        return;
    const lab::Totals& totals = outcome.totals;
    QJsonArray row;
    for (const qint64 figure : {number, totals.battles, totals.wins, totals.turns, totals.actions,
                                totals.predictions, std::int64_t{outcome.health}})
        row.append(figure);
    for (const battle::MoveId move : outcome.used)
        row.append(static_cast<int>(move));
    if (m_file.write(lineOf(row)) < 0 || !m_file.flush())
        throw std::runtime_error(
            tr("--resume: '%1' cannot be written").arg(m_file.fileName()).toStdString());
}

/// Whole lines, and few, so that they read as well in a log as on a terminal.
void BattleRun::showProgress(const QString& stage, std::int64_t done, std::int64_t count)
{
    constexpr qint64 everyMs = 2000;
    const bool isFirst = m_asked == 0 && done == 1;
    if (!isFirst && done < count && !m_sinceShown.hasExpired(everyMs))
        return;
    m_sinceShown.restart();
    remark(tr("%1: battle %2 of %3").arg(stage, QString::number(done), QString::number(count)));
}

QJsonObject BattleRun::stamped(QJsonObject report) const
{
    report["run"] = m_settings;
    report["shard"] = m_shard.text();
    report["cpu_seconds"] = cpuSeconds();
    return report;
}

} // namespace ratking::cli
