#include "core/lab/dead_ends.h"
#include "app/cli/verbs.h"
#include "ui/storage/content_folder.h"
#include "ui/storage/files.h"
#include "ui/text/diagnostic_text.h"

#include <QDir>
#include <QJsonArray>

namespace ratking::cli {
namespace {

QString wordsFor(const lab::Detour& detour)
{
    return toQString(nameOf(detour.kind)) + ' ' + toQString(detour.id);
}

QJsonObject reportOnSearch(const lab::DeadEndReport& report)
{
    QJsonArray deadEnds;
    for (const lab::DeadEndReport::DeadEnd& found : report.deadEnds)
        deadEnds.append(QJsonObject{{"after", found.after ? wordsFor(*found.after) : QJsonValue()},
                                    {"room", toQString(found.room)},
                                    {"faults", ui::describe(found.faults)}});
    QJsonObject taken;
    for (const auto& [kind, count] : report.taken)
        taken[toQString(nameOf(kind))] = count;
    QJsonArray inVain;
    for (const lab::Detour& detour : report.inVain)
        inVain.append(wordsFor(detour));
    QJsonArray notOffered;
    for (const std::string& line : report.notOffered)
        notOffered.append(toQString(line));
    return {{"dead_ends", deadEnds},
            {"taken", taken},
            {"in_vain", inVain},
            {"not_offered", notOffered},
            {"cpu_seconds", cpuSeconds()}};
}

void narrateSearch(const lab::DeadEndReport& report)
{
    for (const auto& [kind, count] : report.taken)
        print(toQString(nameOf(kind)) + ": " + QString::number(count));
    print(DeadEndsVerb::tr("Detours that came to nothing: %1").arg(report.inVain.size()));
    print(DeadEndsVerb::tr("Answers that were never offered: %1").arg(report.notOffered.size()));
    print(DeadEndsVerb::tr("Dead ends: %1").arg(report.deadEnds.size()));
    for (const lab::DeadEndReport::DeadEnd& found : report.deadEnds) {
        const QString room = toQString(found.room);
        print(found.after
                  ? DeadEndsVerb::tr("Stuck in %1, after %2").arg(room, wordsFor(*found.after))
                  : DeadEndsVerb::tr("Stuck in %1").arg(room));
        if (!found.faults.empty())
            print(ui::describe(found.faults));
    }
}

} // namespace

Exit DeadEndsVerb::run() const
{
    Diagnostics problems;
    const std::optional<content::Content> content = ui::loadShippedContent(problems);
    if (!content)
        return refuse(problems);
    const lab::DeadEndReport report = lab::searchForDeadEnds(*content, seed, oneIn);
    if (json)
        print(reportOnSearch(report));
    else
        narrateSearch(report);

    const QDir folder(toQString(saves));
    for (std::size_t i = 0; !saves.empty() && i < report.deadEnds.size(); ++i) {
        folder.mkpath(".");
        if (!ui::writeFile(folder.filePath(QStringLiteral("dead-end-%1.json").arg(i + 1)),
                           report.deadEnds[i].save, problems))
            return refuse(problems);
    }
    return report.deadEnds.empty() ? Exit::Success : Exit::CheckFailed;
}

} // namespace ratking::cli
