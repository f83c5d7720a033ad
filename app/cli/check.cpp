#include "app/cli/verbs.h"
#include "core/content/audit.h"
#include "ui/artwork/art_check.h"
#include "ui/storage/content_folder.h"
#include "ui/storage/files.h"
#include "ui/text/diagnostic_text.h"

#include <QJsonArray>

namespace ratking::cli {

Exit CheckVerb::run() const
{
    Diagnostics problems;
    content::ContentFiles files;
    QStringList folders{ui::resourcePath()};
    if (!folder.empty())
        folders << toQString(folder);
    for (const QString& each : std::as_const(folders))
        ui::readContentFolder(each, files, problems);
    if (!problems.empty())
        return refuse(problems);

    content::Census census;
    if (const std::optional<content::Content> content = content::loadContent(files, problems))
        census = content::audit(*content, files, problems);
    ui::checkArt(folders, problems);

    const std::pair<const char*, int> counts[] = {
        {"chapters", census.chapters},     {"rooms", census.rooms},
        {"moves", census.moves},           {"gear", census.gear},
        {"enemies", census.enemies},       {"bosses", census.bosses},
        {"encounters", census.encounters}, {"story_words", census.storyWords},
        {"tracks", census.tracks}};
    if (json) {
        QJsonArray errors;
        for (const Diagnostic& problem : problems)
            errors.append(ui::describe(problem));
        QJsonObject numbers;
        for (const auto& [name, count] : counts)
            numbers[name] = count;
        print(QJsonObject{{"errors", errors}, {"counts", numbers}});
    } else if (problems.empty()) {
        for (const auto& [name, count] : counts)
            print(QStringLiteral("%1 %2").arg(QLatin1String(name), -12).arg(count));
        print(tr("Nothing is wrong."));
    }
    if (problems.empty())
        return Exit::Success;
    refuse(problems);
    return Exit::CheckFailed;
}

} // namespace ratking::cli
