#include "app/cli/balance.h"

#include "app/cli/balance_page.h"
#include "app/cli/battle_run.h"
#include "app/cli/findings_json.h"
#include "app/cli/verbs.h"
#include "core/base/spelling.h"
#include "ui/storage/content_folder.h"
#include "ui/storage/files.h"

#include <QFileInfo>
#include <QJsonArray>

namespace ratking::cli {
namespace {

QJsonObject balanceJson(QList<QJsonObject> chapters)
{
    std::ranges::stable_sort(chapters, {},
                             [](const QJsonObject& chapter) { return chapter["number"].toInt(); });
    QJsonObject report;
    for (const char* count : {"loadouts", "viable", "battles"}) {
        qint64 sum = 0;
        for (const QJsonObject& chapter : chapters)
            sum += chapter[count].toInt();
        report[count] = sum;
    }
    for (const char* list : {"dominant", "nerfs"}) {
        QJsonArray all;
        for (const QJsonObject& chapter : chapters)
            std::ranges::copy(chapter[list].toArray(), std::back_inserter(all));
        report[list] = all;
    }
    QJsonArray listed;
    std::ranges::copy(chapters, std::back_inserter(listed));
    report["chapters"] = listed;
    return report;
}

QJsonObject searchChapter(const BalanceVerb& verb, const content::Content& content,
                          const std::string& chapter, const lab::Ground& ground, BattleRun& run)
{
    int round = 0;
    qint64 battles = 0;
    const lab::Referee referee = [&](const std::vector<lab::Bout>& bouts) {
        std::vector<lab::Outcome> outcomes(bouts.size());
        battles += std::ssize(bouts);
        run.fightAll(
            BalanceVerb::tr("%1, round %2").arg(toQString(chapter), QString::number(++round)),
            std::ssize(bouts), [&](std::int64_t i) { return bouts[i].fight(); },
            [&](std::int64_t i, const lab::Outcome& outcome) { outcomes[i] = outcome; });
        return outcomes;
    };
    QJsonObject json =
        findingsJson(content, chapter, ground,
                     lab::searchLoadouts(content, ground, verb.options.seed, verb.effort, referee));
    json["battles"] = battles;
    return json;
}

void tellOf(const QJsonObject& chapter)
{
    const auto count = [&](const char* key) { return QString::number(chapter[key].toInt()); };
    print(BalanceVerb::tr("%1: loadouts: %2; viable: %3; viable and distinct: %4; dominant: %5")
              .arg(chapter["chapter"].toString(), count("loadouts"), count("viable"),
                   count("distinct"), QString::number(chapter["dominant"].toArray().size())));
    for (const QJsonValue nerf : chapter["nerfs"].toArray())
        print("  " + nerf["part"].toString() + ": " + nerfInWords(nerf.toObject()));
}

} // namespace

QJsonObject sumOfBalances(const QList<QJsonObject>& parts)
{
    QList<QJsonObject> chapters;
    for (const QJsonObject& part : parts) {
        for (const QJsonValue chapter : part["chapters"].toArray())
            chapters.append(chapter.toObject());
    }
    return balanceJson(chapters);
}

Exit printBalance(const QJsonObject& report, bool asJson, const QString& page)
{
    if (asJson) {
        print(report);
    } else {
        for (const QJsonValue chapter : report["chapters"].toArray())
            tellOf(chapter.toObject());
    }
    if (page.isEmpty())
        return Exit::Success;
    Diagnostics problems;
    if (!ui::writeFile(page, balancePage(report).toUtf8(), problems))
        return refuse(problems);
    remark(BalanceVerb::tr("The report is in %1").arg(page));
    return Exit::Success;
}

Exit BalanceVerb::run() const
{
    Diagnostics problems;
    const std::optional<content::Content> content = ui::loadShippedContent(problems);
    if (!content)
        return refuse(problems);
    std::vector<std::string> ids;
    for (const content::Chapter& each : content->chapters)
        ids.push_back(each.id);
    if (std::ranges::count(ids, chapter) > 0)
        ids = {chapter};
    else if (chapter != "all")
        return refuseUnknown(tr("--chapter: there is no chapter '%1'").arg(toQString(chapter)),
                             nearestName(chapter, ids));
    // Better said now than after the search.
    if (const QFileInfo page(toQString(report));
        page.isDir() || (!report.empty() && !QFileInfo(page.path()).isDir()))
        return refuse(tr("--report: '%1' cannot be written").arg(page.filePath()));

    BattleRun battleRun;
    if (!battleRun.begin(
            options, {{"verb", "balance"}, {"chapter", toQString(chapter)}, {"effort", effort}}))
        return Exit::BadInput;
    const Shard shard = battleRun.shard();
    QList<QJsonObject> chapters;
    for (std::int64_t nth = 0; nth < shard.shareOf(std::ssize(ids)); ++nth) {
        const std::string& id = ids[shard.pieceAt(nth)];
        if (const std::optional<lab::Ground> ground = lab::groundOf(*content, id))
            chapters.append(searchChapter(*this, *content, id, *ground, battleRun));
    }
    return printBalance(battleRun.stamped(balanceJson(chapters)), json,
                        shard.count == 1 ? toQString(report) : QString());
}

} // namespace ratking::cli
