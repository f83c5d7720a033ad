#include "app/cli/verbs.h"
#include "core/base/spelling.h"
#include "core/content/reach.h"
#include "core/lab/scenes.h"
#include "core/lab/simulation.h"
#include "ui/storage/content_folder.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <atomic>
#include <future>
#include <mutex>
#include <thread>

namespace ratking::cli {
namespace {

/// Part `index`, from 0, of `count`: every count-th battle of the run.
struct Shard {
    int index;
    int count;
};

std::optional<Shard> readShard(const std::string& text)
{
    const QRegularExpressionMatch match =
        QRegularExpression(QStringLiteral("^([0-9]{1,6})/([0-9]{1,6})$")).match(toQString(text));
    const Shard shard{match.captured(1).toInt() - 1, match.captured(2).toInt()};
    return shard.index >= 0 && shard.index < shard.count ? std::optional(shard) : std::nullopt;
}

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

std::vector<lab::Totals> fightAll(const SimulateVerb& verb, const content::Content& content,
                                  const std::vector<std::string>& encounters, Shard shard)
{
    const int jobs = verb.jobs > 0
                         ? verb.jobs
                         : std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
    const battle::Difficulty difficulty = *enumNamed<battle::Difficulty>(verb.difficulty);
    battle::DifficultyRules rules = content.difficulties[difficulty];
    if (!verb.memory.empty())
        rules.memory = enumNamed<battle::MemoryTier>(verb.memory);

    lab::SceneFinder scenes(content);
    std::vector<lab::Trial> trials;
    trials.reserve(encounters.size());
    for (const std::string& id : encounters)
        trials.push_back({id, *scenes.stateAt("encounter:" + id, difficulty), rules,
                          *enumNamed<lab::BotKind>(verb.bot), verb.without});

    std::vector<lab::Totals> totals(trials.size());
    std::mutex adding;
    const std::int64_t whole = verb.battles * std::ssize(trials);
    inParallel((whole - shard.index + shard.count - 1) / shard.count, jobs, [&](std::int64_t i) {
        const std::int64_t place = i * shard.count + shard.index;
        const std::int64_t trial = place / verb.battles;
        const lab::Totals fought =
            trials[trial].fight(content, lab::battleSeed(verb.seed, place % verb.battles));
        const std::scoped_lock lock(adding);
        totals[trial] += fought;
    });
    return totals;
}

QJsonObject totalsJson(const lab::Totals& totals)
{
    return {{"battles", qint64{totals.battles}},
            {"wins", qint64{totals.wins}},
            {"turns", qint64{totals.turns}},
            {"actions", qint64{totals.actions}},
            {"predictions", qint64{totals.predictions}}};
}

QString totalsLine(const QString& name, const lab::Totals& totals)
{
    const double turns = static_cast<double>(totals.turns)
                         / static_cast<double>(std::max<std::int64_t>(1, totals.battles));
    return SimulateVerb::tr("%1: won %2 of %3; turns a battle: %4")
        .arg(name, QString::number(totals.wins), QString::number(totals.battles),
             QString::number(turns, 'f', 1));
}

} // namespace

Exit SimulateVerb::run() const
{
    const std::optional<Shard> part = readShard(shard);
    if (!part)
        return refuse(tr("--shard: '%1' is not I/N, with I from 1 to N").arg(toQString(shard)));
    Diagnostics problems;
    const std::optional<content::Content> content = ui::loadShippedContent(problems);
    if (!content)
        return refuse(problems);
    for (const std::string& id : without) {
        if (!content->rules.findMove(id) && !enumNamed<content::Ability>(id))
            return refuse(tr("--without: there is no move '%1'").arg(toQString(id)));
    }
    const content::Reach::Ids inPlay = content::reachOf(*content).encounters;
    std::vector<std::string> ids(inPlay.begin(), inPlay.end());
    const auto stagesIt = [&](const auto& scene) { return scene.second.encounter.id == encounter; };
    if (inPlay.contains(encounter)
        || (!encounter.empty() && std::ranges::any_of(content->scenes, stagesIt))) {
        ids = {encounter};
    } else if (encounter != "all") {
        const QString nearest = toQString(nearestName(encounter, ids));
        return refuse(nearest.isEmpty()
                          ? tr("--encounter: there is no encounter '%1'").arg(toQString(encounter))
                          : tr("--encounter: there is no encounter '%1' (did you mean '%2'?)")
                                .arg(toQString(encounter), nearest));
    }

    const std::vector<lab::Totals> totals = fightAll(*this, *content, ids, *part);
    lab::Totals sum;
    QJsonObject byEncounter;
    for (std::size_t i = 0; i < ids.size(); ++i) {
        sum += totals[i];
        byEncounter[toQString(ids[i])] = totalsJson(totals[i]);
        if (!json)
            print(totalsLine(toQString(ids[i]), totals[i]));
    }
    if (json) {
        QJsonObject report = totalsJson(sum);
        report["cpu_seconds"] = cpuSeconds();
        report["encounters"] = byEncounter;
        print(report);
    } else if (ids.size() > 1) {
        print(totalsLine(tr("In all"), sum));
    }
    return Exit::Success;
}

} // namespace ratking::cli
