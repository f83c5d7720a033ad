#include "app/cli/simulate.h"

#include "app/cli/battle_run.h"
#include "app/cli/verbs.h"
#include "core/base/spelling.h"
#include "core/content/reach.h"
#include "core/lab/story_party.h"
#include "ui/storage/content_folder.h"

#include <QJsonArray>

namespace ratking::cli {
namespace {

QJsonObject totalsJson(const lab::Totals& totals)
{
    return {{"battles", qint64{totals.battles}},
            {"wins", qint64{totals.wins}},
            {"turns", qint64{totals.turns}},
            {"actions", qint64{totals.actions}},
            {"predictions", qint64{totals.predictions}}};
}

lab::Totals totalsIn(const QJsonValue& json)
{
    return {json["battles"].toInt(), json["wins"].toInt(), json["turns"].toInteger(),
            json["actions"].toInteger(), json["predictions"].toInteger()};
}

QJsonObject simulationJson(const std::map<QString, lab::Totals>& byEncounter)
{
    lab::Totals sum;
    QJsonObject encounters;
    for (const auto& [id, totals] : byEncounter) {
        sum += totals;
        encounters[id] = totalsJson(totals);
    }
    QJsonObject report = totalsJson(sum);
    report["encounters"] = encounters;
    return report;
}

QJsonObject simulate(const SimulateVerb& verb, const content::Content& content,
                     const std::vector<std::string>& encounters, BattleRun& run)
{
    battle::DifficultyRules rules =
        content.difficulties[*enumNamed<battle::Difficulty>(verb.difficulty)];
    if (!verb.memory.empty())
        rules.memory = enumNamed<battle::MemoryTier>(verb.memory);

    lab::StoryParty party(content);
    std::vector<lab::Trial> trials;
    std::map<QString, lab::Totals> totals;
    for (const std::string& id : encounters) {
        trials.push_back(
            {id, party.before(id), rules, *enumNamed<lab::BotKind>(verb.bot), verb.without});
        totals[toQString(id)] = {};
    }

    const Shard shard = run.shard();
    const auto trialOf = [&](std::int64_t nth) -> const lab::Trial& {
        return trials[shard.pieceAt(nth) / verb.battles];
    };
    run.fightAll(
        toQString(verb.encounter), shard.shareOf(verb.battles * std::ssize(trials)),
        [&](std::int64_t nth) {
            return trialOf(nth).fight(
                content, lab::battleSeed(verb.options.seed, shard.pieceAt(nth) % verb.battles));
        },
        [&](std::int64_t nth, const lab::Outcome& outcome) {
            totals[toQString(trialOf(nth).encounter)] += outcome.totals;
        });
    return simulationJson(totals);
}

QJsonObject settingsOf(const SimulateVerb& verb)
{
    QJsonArray without;
    for (const std::string& id : verb.without)
        without.append(toQString(id));
    return {{"verb", "simulate"},
            {"encounter", toQString(verb.encounter)},
            {"bot", toQString(verb.bot)},
            {"battles", verb.battles},
            {"difficulty", toQString(verb.difficulty)},
            {"memory", toQString(verb.memory)},
            {"without", without}};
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

QJsonObject sumOfSimulations(const QList<QJsonObject>& parts)
{
    std::map<QString, lab::Totals> totals;
    for (const QJsonObject& part : parts) {
        const QJsonObject encounters = part["encounters"].toObject();
        for (const QString& id : encounters.keys())
            totals[id] += totalsIn(encounters[id]);
    }
    return simulationJson(totals);
}

void printSimulation(const QJsonObject& report, bool asJson)
{
    if (asJson) {
        print(report);
        return;
    }
    const QJsonObject encounters = report["encounters"].toObject();
    for (const QString& id : encounters.keys())
        print(totalsLine(id, totalsIn(encounters[id])));
    if (encounters.size() > 1)
        print(totalsLine(SimulateVerb::tr("In all"), totalsIn(report)));
}

Exit SimulateVerb::run() const
{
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
    if (encounter != "all") {
        std::set<std::string> named;
        for (const QString& word : toQString(encounter).split(',')) {
            const std::string id = word.toStdString();
            const auto stagesIt = [&](const auto& scene) {
                return scene.second.encounter.id == id;
            };
            if (!inPlay.contains(id)
                && (id.empty() || std::ranges::none_of(content->scenes, stagesIt)))
                return refuseUnknown(tr("--encounter: there is no encounter '%1'").arg(word),
                                     nearestName(id, ids));
            named.insert(id);
        }
        ids.assign(named.begin(), named.end());
    }

    BattleRun battleRun;
    if (!battleRun.begin(options, settingsOf(*this)))
        return Exit::BadInput;
    printSimulation(battleRun.stamped(simulate(*this, *content, ids, battleRun)), json);
    return Exit::Success;
}

} // namespace ratking::cli
