#include "app/cli/balance.h"
#include "app/cli/battle_run.h"
#include "app/cli/simulate.h"
#include "app/cli/verbs.h"
#include "ui/storage/files.h"

#include <QJsonDocument>
#include <QMap>

namespace ratking::cli {
namespace {

/// The reports of one run's shards, each of which must be there once.
class ShardSet {
public:
    void add(const std::string& path, Diagnostics& problems)
    {
        const std::optional<SourceFile> file = ui::readFile(toQString(path), problems);
        const std::optional<std::string> text = file ? decodeText(*file, problems) : std::nullopt;
        if (!text)
            return;
        const QJsonObject part = QJsonDocument::fromJson(QByteArray::fromStdString(*text)).object();
        const std::optional<Shard> shard = Shard::read(part["shard"].toString());
        const QString verb = part["run"]["verb"].toString();
        if (!shard
            || !(verb == "simulate" ? part["encounters"].isObject()
                                    : verb == "balance" && part["chapters"].isArray())) {
            problems.push_back(
                {{path, 1},
                 RK_PHRASE("MergeVerb",
                           "this is not what simulate or balance prints with --json")});
        } else if (m_count > 0 && (part["run"] != m_run || shard->count != m_count)) {
            problems.push_back(
                {{path, 1},
                 RK_PHRASE("MergeVerb", "this shard is of another run than the first: the options "
                                        "or the campaign differ")});
        } else if (m_parts.contains(shard->index)) {
            problems.push_back(
                {{path, 1}, RK_PHRASE("MergeVerb", "this shard has been given already")});
        } else {
            m_parts[shard->index] = part;
            m_run = part["run"].toObject();
            m_count = shard->count;
        }
    }

    std::optional<Shard> missing() const
    {
        for (int index = 0; index < m_count; ++index) {
            if (!m_parts.contains(index))
                return Shard{index, m_count};
        }
        return std::nullopt;
    }

    bool isOfBalance() const { return m_run["verb"] == "balance"; }

    QJsonObject whole() const
    {
        const QList<QJsonObject> parts = m_parts.values();
        QJsonObject report = isOfBalance() ? sumOfBalances(parts) : sumOfSimulations(parts);
        double seconds = 0;
        for (const QJsonObject& part : parts)
            seconds += part["cpu_seconds"].toDouble();
        report["run"] = m_run;
        report["shard"] = Shard().text();
        report["cpu_seconds"] = seconds;
        return report;
    }

private:
    QMap<int, QJsonObject> m_parts;
    QJsonObject m_run;
    int m_count = 0;
};

} // namespace

Exit MergeVerb::run() const
{
    Diagnostics problems;
    ShardSet shards;
    for (const std::string& file : files)
        shards.add(file, problems);
    if (!problems.empty())
        return refuse(problems);
    if (const std::optional<Shard> missing = shards.missing())
        return refuse(tr("shard %1 is missing").arg(missing->text()));
    if (shards.isOfBalance())
        return printBalance(shards.whole(), json, toQString(report));
    printSimulation(shards.whole(), json);
    return Exit::Success;
}

} // namespace ratking::cli
