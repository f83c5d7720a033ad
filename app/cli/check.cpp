#include "app/cli/verbs.h"
#include "core/content/audit.h"
#include "ui/artwork/art_check.h"
#include "ui/storage/content_folder.h"
#include "ui/storage/files.h"
#include "ui/storage/mod_folder.h"
#include "ui/text/diagnostic_text.h"

#include <QFileInfo>
#include <QJsonArray>

namespace ratking::cli {

Exit CheckVerb::run() const
{
    Diagnostics problems;
    content::ContentFiles files;
    ui::readContentFolder(ui::resourcePath(), files, problems);
    if (!problems.empty())
        return refuse(problems);
    QStringList mods = ui::modsInUse();
    if (!folder.empty())
        mods << toQString(folder);
    for (const QString& mod : std::as_const(mods)) {
        ui::readMod(mod, files, problems);
        if (!QFileInfo(mod).isDir())
            return refuse(problems);
    }

    content::Census census;
    // Nothing more is opened in a mod that could not be read safely.
    if (problems.empty()) {
        if (const std::optional<content::Content> content = content::loadContent(files, problems))
            census = content::audit(*content, files, problems);
        ui::checkArt(QStringList{ui::resourcePath()} + mods, problems);
    }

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
